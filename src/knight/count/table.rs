//! A hash table from frontier states to numbers of ways.
//!
//! The width of a state depends on the board, and the numbers grow as the sweep goes on. Keeping
//! both inline in one array of words spares a pointer and an allocation for each of millions.

use super::number::add_into;
use crate::budget::{Budget, GaveUp};

/// How much is gathered before it is entered.
const BATCH_WORDS: usize = 256;

/// Entries laid end to end: `words` of state, then `limbs` of number.
pub(super) struct Layer {
    cells: Vec<u64>,
    words: usize,
    limbs: usize,
}

impl Layer {
    pub fn len(&self) -> usize {
        self.cells.len() / self.stride()
    }

    pub fn entries(&self) -> impl Iterator<Item = (&[u64], &[u64])> {
        self.cells.chunks_exact(self.stride()).map(|entry| entry.split_at(self.words))
    }

    #[inline(always)]
    fn stride(&self) -> usize {
        self.words + self.limbs
    }
}

/// Open addressing with linear probing. An entry whose number is 0 is vacant.
pub(super) struct Table {
    layer: Layer,
    /// Additions not yet made.
    batch: Layer,
    /// Room for the homes of one batch.
    homes: Vec<usize>,
    capacity: usize,
    len: usize,
    /// Changes with each layer, so that the order of one does not bunch up the next.
    seed: u64,
    /// The memory of the layer before, which is held while this one fills.
    held: usize,
}

impl Table {
    pub fn new(words: usize) -> Self {
        let empty = || Layer { cells: Vec::new(), words, limbs: 1 };
        Self {
            layer: empty(),
            batch: empty(),
            homes: Vec::new(),
            capacity: 0,
            len: 0,
            seed: 0,
            held: 0,
        }
    }

    /// Adds `ways` to the number of each of `states`. All of a layer's `ways` are equally long.
    #[inline(always)]
    pub fn add(&mut self, states: &[u64], ways: &[u64], budget: &mut Budget) -> Result<(), GaveUp> {
        let (mut rest, batch) = (states, &mut self.batch);
        batch.limbs = ways.len();
        while let Some((state, others)) = rest.split_at_checked(batch.words) {
            rest = others;
            state.iter().for_each(|&word| batch.cells.push(word));
            ways.iter().for_each(|&limb| batch.cells.push(limb));
        }
        if batch.cells.len() >= BATCH_WORDS { self.flush(budget) } else { Ok(()) }
    }

    /// Enters states and numbers of one word each, until one needs the table to grow or to carry.
    /// Gives how many it entered.
    fn enter_short(&mut self, batch: &[[u64; 2]]) -> usize {
        let (seed, capacity, full) = (self.seed, self.capacity, self.full());
        let home = |state| place(seed, &[state], capacity);
        let cells = self.layer.cells.as_chunks_mut::<2>().0;
        for (entered, &[state, ways]) in batch.iter().enumerate() {
            if self.len >= full {
                return entered;
            }
            let mut at = home(state);
            while (cells[at][0] != state) & (cells[at][1] != 0) {
                at = if at + 1 == capacity { 0 } else { at + 1 };
            }
            let Some(sum) = cells[at][1].checked_add(ways) else { return entered };
            self.len += usize::from(cells[at][1] == 0);
            cells[at] = [state, sum];
        }
        batch.len()
    }

    /// The most entries that leave the searches short.
    fn full(&self) -> usize {
        self.capacity / 5 * 4
    }

    /// Reads every entry's home, so that the processor waits for all their memory at once. The
    /// hashing comes first, because it overlaps more reads when nothing lies between them.
    fn fetch_homes(&mut self, batch: &Layer) {
        let mut homes = std::mem::take(&mut self.homes);
        homes.clear();
        homes.extend(batch.entries().map(|(state, _)| self.home(state)));
        let words = homes.iter().filter_map(|&home| self.layer.cells.get(home));
        std::hint::black_box(words.fold(0, |all, word| all ^ word));
        self.homes = homes;
    }

    fn flush(&mut self, budget: &mut Budget) -> Result<(), GaveUp> {
        let mut batch = Layer { cells: std::mem::take(&mut self.batch.cells), ..self.batch };
        self.fetch_homes(&batch);
        let is_short = (self.layer.stride(), batch.stride()) == (2, 2);
        let entered = if is_short { self.enter_short(batch.cells.as_chunks().0) } else { 0 };
        for (state, ways) in batch.entries().skip(entered) {
            if self.len >= self.full() {
                self.rebuild(self.capacity / 2 * 3 + 64, self.layer.limbs, budget)?;
            }
            if add_into(self.number(state), ways) {
                self.carry(state, budget)?;
            }
        }
        batch.cells.clear();
        self.batch = batch;
        Ok(())
    }

    /// Hands over the entries, and starts again empty.
    pub fn take_layer(&mut self, budget: &mut Budget) -> Result<Layer, GaveUp> {
        self.flush(budget)?;
        let layer = Layer { cells: self.take_entries(), ..self.layer };
        self.held = size_of_val(&layer.cells[..]);
        self.seed = self.seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let room = budget.memory().saturating_sub(self.held) / (8 * layer.stride());
        let likely = (layer.cells.len() / layer.stride() * 3).min(room);
        self.rebuild(likely, self.layer.limbs, budget)?;
        Ok(layer)
    }

    /// The first word of the entry at which the search for `state` begins.
    #[inline(always)]
    fn home(&self, state: &[u64]) -> usize {
        place(self.seed, state, self.capacity) * self.layer.stride()
    }

    /// The number of `state`, entered as 0 if it is new.
    #[inline(always)]
    fn number(&mut self, state: &[u64]) -> &mut [u64] {
        let mut at = self.home(state);
        let (stride, cells) = (self.layer.stride(), &mut self.layer.cells);
        loop {
            let (key, number) = cells[at..at + stride].split_at_mut(state.len());
            if is_zero(number) {
                key.iter_mut().zip(state).for_each(|(word, &source)| *word = source);
                self.len += 1;
                break;
            }
            if key.iter().zip(state).all(|(word, other)| word == other) {
                break;
            }
            at = if at + stride == cells.len() { 0 } else { at + stride };
        }
        &mut cells[at + state.len()..at + stride]
    }

    /// Gives every number one more limb, and `state`'s the 1 that it has just carried.
    #[cold]
    fn carry(&mut self, state: &[u64], budget: &mut Budget) -> Result<(), GaveUp> {
        let limbs = self.layer.limbs;
        self.rebuild(self.capacity, limbs + 1, budget)?;
        self.number(state)[limbs] = 1;
        Ok(())
    }

    /// Empties the table, and gives its entries with no gaps between them.
    fn take_entries(&mut self) -> Vec<u64> {
        let (mut cells, stride) = (std::mem::take(&mut self.layer.cells), self.layer.stride());
        let mut kept = 0;
        for at in (0..cells.len()).step_by(stride) {
            let is_used = !is_zero(&cells[at + self.layer.words..at + stride]);
            (0..stride).for_each(|word| cells[kept + word] = cells[at + word]);
            kept += stride * usize::from(is_used);
        }
        cells.truncate(kept);
        cells.shrink_to_fit();
        self.len = 0;
        cells
    }

    #[cold]
    fn rebuild(
        &mut self,
        capacity: usize,
        limbs: usize,
        budget: &mut Budget,
    ) -> Result<(), GaveUp> {
        let old = Layer { cells: self.take_entries(), ..self.layer };
        (self.capacity, self.layer.limbs) = (capacity, limbs);
        let cells = capacity.saturating_mul(self.layer.stride());
        let bytes = cells.saturating_add(old.cells.len()).saturating_mul(8);
        budget.afford(bytes.saturating_add(self.held))?;
        self.layer.cells = vec![0; cells];
        for (state, ways) in old.entries() {
            add_into(self.number(state), ways);
        }
        Ok(())
    }
}

/// The hash of `state`, as one of `capacity` places.
#[inline(always)]
fn place(mut hash: u64, state: &[u64], capacity: usize) -> usize {
    for word in state {
        hash = (hash ^ word).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        hash = (hash ^ hash >> 32).wrapping_mul(0x94d0_49bb_1331_11eb);
    }
    (((hash >> 32) * capacity as u64) >> 32) as usize
}

#[inline(always)]
fn is_zero(number: &[u64]) -> bool {
    number.iter().all(|&limb| limb == 0)
}
