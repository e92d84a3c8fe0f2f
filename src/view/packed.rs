//! Long lists that cross to JavaScript as one typed array.

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_bytes::ByteBuf;

use crate::board::Square;

/// A list of four-byte items that serializes as their little-endian bytes.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(
    target_arch = "wasm32",
    derive(tsify::Tsify),
    tsify(type = "Uint8Array", type_params = "T = unknown")
)]
pub struct Packed<T>(pub Vec<T>);

/// What fits in four bytes.
pub trait Word: Copy {
    fn pack(self) -> u32;
    fn unpack(word: u32) -> Self;
}

impl Word for u32 {
    fn pack(self) -> u32 {
        self
    }

    #[inline(always)]
    fn unpack(word: u32) -> Self {
        word
    }
}

impl Word for Square {
    fn pack(self) -> u32 {
        u32::from(self.row) | u32::from(self.column) << 16
    }

    #[inline(always)]
    fn unpack(word: u32) -> Self {
        Self::new(word as u16, (word >> 16) as u16)
    }
}

impl<T: Word> Serialize for Packed<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let words: Vec<_> = self.0.iter().map(|item| item.pack().to_le_bytes()).collect();
        serializer.serialize_bytes(words.as_flattened())
    }
}

impl<'de, T: Word> Deserialize<'de> for Packed<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let bytes = ByteBuf::deserialize(deserializer)?;
        // A plain loop, since the page is built for size and would make a call for each adapter.
        let (mut words, _) = bytes.as_chunks();
        let (mut items, mut at) = (vec![T::unpack(0); words.len()], 0);
        let slots = &mut items[..];
        while let [word, rest @ ..] = words {
            slots[at] = T::unpack(u32::from_le_bytes(*word));
            (words, at) = (rest, at + 1);
        }
        Ok(Self(items))
    }
}

impl<T> FromIterator<T> for Packed<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self(items.into_iter().collect())
    }
}
