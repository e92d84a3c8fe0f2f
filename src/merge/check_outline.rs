//! Checks a shortest game and its proof that are given as sets of squares, by the rules alone.
//!
//! It accepts what `check` and `check_proof` would accept of the same game and proof written out,
//! but it takes 64 squares at a time, so it is quick enough to follow every edit of a large grid.
//! Nothing here is shared with the solvers.

use crate::board::Grid;

/// A shortest game of Merge and its proof, without their order.
#[derive(Clone, Debug)]
pub struct Outline {
    /// The squares that move. They do so from the bottom row up, each onto a black square above it.
    pub movers: Grid,
    /// The lower square of each pair whose upper square is to its left.
    pub paired_left: Grid,
    /// The same, to its right.
    pub paired_right: Grid,
}

/// The number of moves in the game, or `None` unless it is legal, finished and proven shortest.
pub fn check_outline(grid: &Grid, outline: &Outline) -> Option<usize> {
    let read = |given: &Grid| (given.size() == grid.size()).then(|| Squares::of(given));
    let (black, movers) = (Squares::of(grid), read(&outline.movers)?);
    let (left, right) = (read(&outline.paired_left)?, read(&outline.paired_right)?);

    // When a row moves, the row above is still as it began.
    let movable = black.below(&black);
    let rest = black.without(&movers);
    let is_game = movers.without(&movable).is_empty() && rest.below(&rest).is_empty();

    // If taking the proof's squares from the black ones removes as many as the proof names, they
    // are all black and all different. A partner past an edge removes nothing.
    let forced = black.below(&black.without(&movable));
    let (forced_count, pairs) = (forced.count(), left.count() + right.count());
    let claims = [forced, left.up_left(), right.up_right(), left, right];
    let unclaimed = claims.iter().fold(black.clone(), |unclaimed, claim| unclaimed.without(claim));
    let is_proof = black.count() - unclaimed.count() == forced_count + 2 * pairs;

    let moves = movers.count();
    (is_game && is_proof && moves == forced_count + pairs).then_some(moves)
}

/// A grid as one long string of bits. Each row is `width` words, and ends in a bit that is no square.
#[derive(Clone)]
struct Squares {
    width: usize,
    words: Vec<u64>,
}

impl Squares {
    fn of(grid: &Grid) -> Self {
        let width = usize::from(grid.size().columns()) / 64 + 1;
        let mut words = vec![0; width * usize::from(grid.size().rows())];
        let mut bytes = vec![[0; 8]; width];
        for (row, words) in (0..).zip(words.chunks_mut(width)) {
            let bits = grid.row_bits(row);
            bytes.as_flattened_mut()[..bits.len()].copy_from_slice(bits);
            words.iter_mut().zip(&bytes).for_each(|(word, &it)| *word = u64::from_le_bytes(it));
        }
        Self { width, words }
    }

    fn count(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    fn is_empty(&self) -> bool {
        self.words.iter().all(|&word| word == 0)
    }

    fn without(&self, other: &Self) -> Self {
        let words = self.words.iter().zip(&other.words).map(|(own, other)| own & !other).collect();
        Self { words, ..*self }
    }

    /// Those of these squares that are diagonally below one of `upper`.
    fn below(&self, upper: &Self) -> Self {
        let word = |at: usize| {
            let above = at.checked_sub(self.width);
            self.words[at] & above.map_or(0, |above| upper.leftward(above) | upper.rightward(above))
        };
        self.made_of(word)
    }

    fn up_left(&self) -> Self {
        self.made_of(|at| self.leftward(at + self.width))
    }

    fn up_right(&self) -> Self {
        self.made_of(|at| self.rightward(at + self.width))
    }

    fn made_of(&self, word: impl Fn(usize) -> u64) -> Self {
        Self { words: (0..self.words.len()).map(word).collect(), ..*self }
    }

    /// Word number `at`, once every square has gone one column to the left.
    fn leftward(&self, at: usize) -> u64 {
        self.word(at) >> 1 | self.word(at + 1) << 63
    }

    fn rightward(&self, at: usize) -> u64 {
        self.word(at) << 1 | self.word(at.wrapping_sub(1)) >> 63
    }

    fn word(&self, at: usize) -> u64 {
        self.words.get(at).copied().unwrap_or(0)
    }
}
