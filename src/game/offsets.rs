//! Places in a text as the editor counts them.

use crate::board::Span;

/// Turns byte offsets into UTF-16 units, with CR LF as one. Asked in order, it reads the text once.
pub struct Offsets<'a> {
    text: &'a [u8],
    byte: usize,
    unit: u32,
}

impl<'a> Offsets<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text: text.as_bytes(), byte: 0, unit: 0 }
    }

    pub fn span(&mut self, span: &Span) -> (u32, u32) {
        (self.at(span.start), self.at(span.end))
    }

    fn at(&mut self, byte: usize) -> u32 {
        let byte = byte.min(self.text.len());
        self.unit += (self.byte..byte).map(|at| self.units(at)).sum::<u32>();
        self.unit -= (byte..self.byte).map(|at| self.units(at)).sum::<u32>();
        self.byte = byte;
        self.unit
    }

    /// A character's units are all counted at its first byte.
    fn units(&self, at: usize) -> u32 {
        match self.text[at] {
            b'\r' if self.text.get(at + 1) == Some(&b'\n') => 0,
            0x80..0xc0 => 0,
            0xf0.. => 2,
            _ => 1,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Offsets;

    #[test]
    fn offsets_count_as_the_editor_does_in_either_direction() {
        let text = "é♞😀\r\nEND";
        let mut offsets = Offsets::new(text);
        assert_eq!(offsets.span(&(11..14)), (5, 8));
        assert_eq!(offsets.span(&(2..9)), (1, 4));
    }
}
