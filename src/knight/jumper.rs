//! The knight as a program's piece.

use super::field::Field;
use super::{JUMPS, Quest};
use crate::board::{Board, Size, Square};
use crate::language::Piece;

/// A square of the path, the way that led to it, and the ways that are free from it. Those are the
/// same again whenever the knight comes back there.
#[derive(Clone, Copy)]
struct Visit(u64);

impl Visit {
    /// One word, so that it is stored and loaded whole.
    fn new(cell: usize, way: usize, free: u8) -> Self {
        Self((cell as u64) << 16 | (way as u64) << 8 | u64::from(free))
    }

    fn cell(self) -> usize {
        (self.0 >> 16) as usize
    }

    fn way(self) -> u8 {
        (self.0 >> 8) as u8
    }

    fn free(self) -> u8 {
        self.0 as u8
    }
}

pub struct Jumper {
    board: Board,
    field: Field,
    /// The path is `visits[..depth]` and then `here`. The rest is left over from longer paths.
    here: Visit,
    visits: Vec<Visit>,
    depth: u32,
    moves: u64,
    /// The jumps of a whole tour, and the cells that it may end on unless any will do.
    whole: usize,
    last_cells: Option<Vec<usize>>,
}

impl Jumper {
    pub fn new(quest: Quest) -> Self {
        let mut field = Field::new(quest.board);
        let (here, whole) = (field.cell(quest.start), quest.board.free_count() - 1);
        field.set_free(here, false);
        let (last_cells, here) = (field.last_cells(quest), Visit::new(here, 0, field.moves(here)));
        Self {
            board: quest.board.clone(),
            field,
            here,
            visits: Vec::new(),
            depth: 0,
            moves: 0,
            whole,
            last_cells,
        }
    }

    fn trail(&self) -> impl Iterator<Item = &Visit> {
        self.visits[..self.depth as usize].iter().chain([&self.here])
    }
}

impl Piece for Jumper {
    fn size(&self) -> Size {
        self.board.size()
    }

    fn here(&self) -> Square {
        self.field.square(self.here.cell())
    }

    fn moves(&self) -> u64 {
        self.moves
    }

    fn path(&self) -> Vec<Square> {
        self.trail().map(|visit| self.field.square(visit.cell())).collect()
    }

    fn longest(&self) -> usize {
        self.visits.len() + 1
    }

    fn remaining(&self) -> usize {
        self.whole - self.depth as usize
    }

    #[inline(always)]
    fn is_done(&self) -> bool {
        self.depth as usize == self.whole
            && self.last_cells.as_ref().is_none_or(|last| last.contains(&self.here.cell()))
    }

    fn toward(&self, way: usize) -> Option<Square> {
        self.size().step(self.here(), JUMPS[way])
    }

    #[inline(always)]
    fn is_free(&self, way: usize) -> bool {
        self.here.free() >> way & 1 == 1
    }

    #[inline(always)]
    fn free_ways(&self) -> u8 {
        self.here.free()
    }

    fn has_seen(&self, way: usize) -> bool {
        !self.is_free(way) && self.toward(way).is_some_and(|square| self.board.is_free(square))
    }

    fn exits(&self, way: usize) -> u32 {
        self.field.moves(self.field.jump(self.here.cell(), way as u32)).count_ones()
    }

    #[inline(always)]
    fn jump(&mut self, way: usize) {
        match self.visits.get_mut(self.depth as usize) {
            Some(slot) => *slot = self.here,
            None => self.visits.push(self.here),
        }
        let cell = self.field.jump(self.here.cell(), way as u32);
        self.field.set_free(cell, false);
        self.here = Visit::new(cell, way, self.field.moves(cell));
        (self.depth, self.moves) = (self.depth + 1, self.moves + 1);
    }

    #[inline(always)]
    fn back(&mut self) -> bool {
        let Some(&before) = self.visits.get(self.depth.wrapping_sub(1) as usize) else {
            return false;
        };
        self.field.set_free(self.here.cell(), true);
        (self.here, self.depth, self.moves) = (before, self.depth - 1, self.moves + 1);
        true
    }

    fn save(&self) -> Vec<u8> {
        self.trail().skip(1).map(|visit| visit.way()).collect()
    }

    fn load(&mut self, ways: &[u8], moves: u64) {
        let shared =
            self.trail().skip(1).zip(ways).take_while(|&(own, &way)| own.way() == way).count();
        while self.depth as usize > shared && self.back() {}
        ways[shared..].iter().for_each(|&way| self.jump(way.into()));
        self.moves = moves;
    }

    fn stance(&self) -> Vec<u8> {
        self.save()
    }
}
