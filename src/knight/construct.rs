//! A tour of a full rectangle, in time linear in its squares.
//!
//! Cut the board into a small *root* block round the start and many small blocks about it. Tour the
//! root, then grow outward. A corner square has only two jumps, so a tour that passes through a
//! block's corner is known to make both. The next block is *hung* on one of them: that jump is
//! replaced by a detour through every square of the block, which leaves its own far corners ready
//! for the block after.
//!
//! ```text
//!    . . C | . . . . . .      C is the corner, and C-I the jump that is replaced.
//!    . . . | q . . . . .      The detour runs C, p, all round the block, q, I.
//!    . I . | p . . . . .
//! ```
//!
//! Only a fixed, finite set of roots and detours can arise, however large the board. The complete
//! solver works out the few that a board needs, and the tests go through every one.

use super::exact::{Decision, decide};
use super::graph::Graph;
use super::rules::strides;
use super::{Finish, JUMPS, Quest};
use crate::board::{Board, Grid, Size, Square};
use crate::budget::{GaveUp, Meter};

/// A row and column, or a step, that may be negative.
type Point = (i32, i32);

/// The jump that a block hangs on, in the block's own rows and columns.
const HOOK: [Point; 2] = [(0, -1), (2, -2)];

/// How the sides of a board are cut.
#[derive(Clone, Copy)]
struct Grain {
    /// The shortest root that has a tour from every start that the whole board has one from.
    root: i32,
    /// The length of a block. The outermost may be longer, by a multiple of `step`.
    block: i32,
    step: i32,
}

impl Grain {
    fn of(size: Size) -> Option<Self> {
        match size.rows().min(size.columns()) {
            ..3 => None,
            3 => Some(Self { root: 9, block: 4, step: 4 }),
            4 => Some(Self { root: 5, block: 3, step: 3 }),
            _ => Some(Self { root: 5, block: 6, step: 2 }),
        }
    }

    /// Cuts a side into the part before the root, the root, and the part after. The start, `at`,
    /// is kept off the root's inner edges, so that it is never a corner with a block to hold.
    fn cut(self, side: i32, at: i32) -> [i32; 3] {
        let fill = |room: i32| if room < self.block { 0 } else { room - room % self.step };
        let before = fill((at - 1).min(side - self.root));
        let after = fill((side - at - 2).min(side - before - self.root));
        [before, side - before - after, after]
    }

    /// The offset and length of each block in a run of `reach` squares.
    fn blocks(self, reach: i32) -> impl Iterator<Item = (i32, i32)> {
        let count = reach / self.block;
        (0..count).map(move |at| {
            let offset = at * self.block;
            (offset, if at + 1 == count { reach - offset } else { self.block })
        })
    }
}

/// A run of blocks that grows from one side of a block already toured.
#[derive(Clone, Copy)]
struct Arm {
    /// The square beside the corner that it hangs on.
    origin: Point,
    /// The steps that lead along that side, and away from it.
    across: Point,
    outward: Point,
    breadth: i32,
    reach: i32,
}

impl Arm {
    /// The square of the board at a row and column of the arm.
    #[inline(always)]
    fn point(self, (row, column): Point) -> Point {
        let Self { origin, across, outward, .. } = self;
        (
            origin.0 + row * across.0 + column * outward.0,
            origin.1 + row * across.1 + column * outward.1,
        )
    }

    /// The arm once for each detour that its blocks take. On a board four wide no one detour can
    /// do, and a block takes two mirror images, one on each corner.
    fn detours(self) -> impl Iterator<Item = Self> {
        let (origin, across) = (self.point((3, 0)), (-self.across.0, -self.across.1));
        let count = if self.reach == 0 { 0 } else { 1 + usize::from(self.breadth == 4) };
        [self, Self { origin, across, ..self }].into_iter().take(count)
    }
}

/// A tour of a full rectangle, or `None` if the quest is not one that this construction serves.
pub(super) fn tour(quest: Quest, meter: &mut Meter) -> Result<Option<Vec<Square>>, GaveUp> {
    let size = quest.board.size();
    let is_plain = quest.end().is_none() && quest.board.free_count() == size.area();
    let Some(grain) = Grain::of(size).filter(|_| is_plain) else { return Ok(None) };
    // A closed tour serves every start, so its root can sit in the corner.
    let can_close = size.area().is_multiple_of(2) && size.rows().min(size.columns()) != 4;
    let (anchor, finish) =
        if can_close { (Square::new(0, 0), Finish::Closed) } else { (quest.start, quest.finish) };
    let [top, height, bottom] = grain.cut(size.rows().into(), anchor.row.into());
    let [left, width, right] = grain.cut(size.columns().into(), anchor.column.into());
    if top + bottom + left + right == 0 {
        return Ok(None);
    }
    let arm =
        |origin, across, outward, breadth, reach| Arm { origin, across, outward, breadth, reach };
    let spine = [
        arm((top - 1, left), (0, 1), (-1, 0), width, top),
        arm((top + height, left), (0, 1), (1, 0), width, bottom),
    ];
    let ribs = |(row, height)| {
        [
            arm((row, left - 1), (1, 0), (0, -1), height, left),
            arm((row, left + width), (1, 0), (0, 1), height, right),
        ]
    };

    let in_root = |(row, column): Point| square((row - top, column - left));
    let hooks = spine.into_iter().chain(ribs((top, height))).flat_map(Arm::detours);
    let hooks: Vec<_> = hooks.map(|arm| HOOK.map(|end| in_root(arm.point(end))).into()).collect();
    let root = Block { rows: height, columns: width, is_half: false };
    let Some(root) = root.tour(in_root(point(anchor)), finish, &hooks, meter)? else {
        return Ok(None);
    };

    let mut web = Web { size, grain, moves: vec![0; size.area()], detours: Vec::new() };
    let closing = root.first().filter(|_| finish == Finish::Closed);
    let root = root.iter().chain(closing).map(|&at| (point(at).0 + top, point(at).1 + left));
    web.press(&web.stamp(&root.collect::<Vec<_>>()), 0);
    let above = grain.blocks(top).map(|(offset, length)| (top - offset - length, length));
    let below = grain.blocks(bottom).map(|(offset, length)| (top + height + offset, length));
    let bands = std::iter::once((top, height)).chain(above).chain(below);
    for arm in spine.into_iter().chain(bands.flat_map(ribs)).flat_map(Arm::detours) {
        if !web.grow(arm, meter)? {
            return Ok(None);
        }
    }
    web.walk(quest.start, meter).map(Some)
}

/// The shape of a root or a detour.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Block {
    rows: i32,
    columns: i32,
    /// Whether it has only the outer squares of one colour and the middle squares of the other.
    is_half: bool,
}

impl Block {
    fn tour(
        self,
        start: Square,
        finish: Finish,
        required: &[(Square, Square)],
        meter: &mut Meter,
    ) -> Result<Option<Vec<Square>>, GaveUp> {
        let Ok(size) = Size::new(self.rows as usize, self.columns as usize) else {
            return Ok(None);
        };
        let is_hole =
            |at: Square| self.is_half && at.has_corner_colour() != matches!(at.row, 1 | 2);
        let board = Board::blocking(Grid::from_fn(size, is_hole));
        let graph = Graph::new(Quest { board: &board, start, finish }, meter)?;
        Ok(match decide(&graph, required, meter)? {
            Decision::Tour(squares) => Some(squares),
            _ => None,
        })
    }

    /// The path through the block from a neighbour of the hook's corner to one of its other end.
    fn detour(self, meter: &mut Meter) -> Result<Option<Vec<Square>>, GaveUp> {
        let [first, last] = if self.is_half { [(1, 1), (3, 0)] } else { [(2, 0), (1, 0)] };
        self.tour(square(first), Finish::At(square(last)), &[], meter)
    }
}

/// The jumps of the tour so far, in one byte a square.
struct Web {
    size: Size,
    grain: Grain,
    /// One bit for each move that the tour makes from the square, in either direction.
    moves: Vec<u8>,
    detours: Vec<(Block, Vec<Square>)>,
}

impl Web {
    /// Hangs each block of `arm` on the one before, or gives `false` if one has no detour.
    fn grow(&mut self, arm: Arm, meter: &mut Meter) -> Result<bool, GaveUp> {
        let (mut stamp, mut stamped_columns) = (Vec::new(), 0);
        for (offset, columns) in self.grain.blocks(arm.reach) {
            if columns != std::mem::replace(&mut stamped_columns, columns) {
                let block = Block { rows: arm.breadth, columns, is_half: arm.breadth == 4 };
                let Some(detour) = self.detour(block, meter)? else { return Ok(false) };
                // Going once round hook and detour takes the hook out and puts the detour in.
                let round = [HOOK[1], HOOK[0]].into_iter().chain(detour.into_iter().map(point));
                let round: Vec<_> = round.chain([HOOK[1]]).map(|at| arm.point(at)).collect();
                stamp = self.stamp(&round);
            }
            meter.add(stamp.len() / 8)?;
            self.press(&stamp, offset * self.index(arm.outward));
        }
        Ok(true)
    }

    fn detour(&mut self, block: Block, meter: &mut Meter) -> Result<Option<Vec<Square>>, GaveUp> {
        if let Some((_, known)) = self.detours.iter().find(|(shape, _)| *shape == block) {
            return Ok(Some(known.clone()));
        }
        let detour = block.detour(meter)?;
        self.detours.extend(detour.clone().map(|detour| (block, detour)));
        Ok(detour)
    }

    fn index(&self, (row, column): Point) -> i32 {
        row * i32::from(self.size.columns()) + column
    }

    /// The index of each square of `path`, with the bits of its jumps along the path.
    fn stamp(&self, path: &[Point]) -> Vec<(i32, u8)> {
        let mut stamp: Vec<_> = path.iter().map(|&at| (self.index(at), 0)).collect();
        for (at, (from, to)) in path.iter().zip(&path[1..]).enumerate() {
            let bit = MOVE_BITS[(to.0 - from.0 + 2) as usize][(to.1 - from.1 + 2) as usize];
            stamp[at].1 |= bit;
            stamp[at + 1].1 |= bit.rotate_left(4);
        }
        stamp
    }

    /// Puts in each jump of `stamp`, moved by `shift`, or takes it out if it is in the tour.
    fn press(&mut self, stamp: &[(i32, u8)], shift: i32) {
        let moves = &mut self.moves[..];
        stamp.iter().for_each(|&(index, bits)| moves[(index + shift) as usize] ^= bits);
    }

    /// Follows the jumps from `start`.
    fn walk(&self, start: Square, meter: &mut Meter) -> Result<Vec<Square>, GaveUp> {
        let (mut tour, mut at, mut back) = (Vec::with_capacity(self.size.area()), start, 0u8);
        let (mut index, strides) = (self.size.index(start), strides(self.size.columns().into()));
        for _ in 0..self.size.rows() {
            meter.add(usize::from(self.size.columns()) / 4)?;
            tour.extend((0..self.size.columns()).map(|_| {
                let number = (self.moves.get(index).unwrap_or(&0) & !back).trailing_zeros() % 8;
                let (down, right) = JUMPS[number as usize];
                index = index.wrapping_add(strides[number as usize]);
                back = 1 << ((number + 4) % 8);
                let next = square((point(at).0 + down, point(at).1 + right));
                std::mem::replace(&mut at, next)
            }));
        }
        Ok(tour)
    }
}

/// The bit of each move, by its steps down and right from -2.
const MOVE_BITS: [[u8; 5]; 5] = {
    let (mut bits, mut number) = ([[0; 5]; 5], 0);
    while number < 8 {
        bits[(JUMPS[number].0 + 2) as usize][(JUMPS[number].1 + 2) as usize] = 1 << number;
        number += 1;
    }
    bits
};

#[inline(always)]
fn point(square: Square) -> Point {
    (square.row.into(), square.column.into())
}

#[inline(always)]
fn square((row, column): Point) -> Square {
    Square::new(row as u16, column as u16)
}

#[cfg(test)]
mod tests;
