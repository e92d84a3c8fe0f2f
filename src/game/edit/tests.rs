use super::*;
use crate::board::Board;
use crate::{KingPuzzle, KnightPuzzle, MergePuzzle, Puzzle};

fn size(rows: usize, columns: usize) -> Size {
    Size::new(rows, columns).unwrap()
}

fn at(row: u16, column: u16) -> Square {
    Square::new(row, column)
}

fn king() -> Puzzle {
    Puzzle::King(KingPuzzle::new(Board::open(size(4, 4)), at(3, 0), ""))
}

fn knight() -> Puzzle {
    Puzzle::Knight(KnightPuzzle::new(Board::open(size(4, 4)), at(0, 0)))
}

fn after(puzzle: Puzzle, edits: impl IntoIterator<Item = Edit>) -> Puzzle {
    edits.into_iter().fold(puzzle, |puzzle, edit| puzzle.edited(edit))
}

fn paint(from: Square, to: Square) -> Edit {
    Edit::Paint { from, to, on: true }
}

fn painted(puzzle: &Puzzle) -> Vec<Square> {
    puzzle.grid().marked().collect()
}

#[test]
fn a_stroke_leaves_no_gap_and_spares_the_pieces() {
    let slanted = knight().edited(paint(at(1, 3), at(2, 0)));
    assert_eq!(painted(&slanted), [at(1, 2), at(1, 3), at(2, 0), at(2, 1)]);
    let along = after(king(), [Edit::Star(at(3, 2)), paint(at(3, 0), at(3, 9))]);
    assert_eq!(painted(&along), [at(3, 1), at(3, 3)]);
}

#[test]
fn placing_a_piece_frees_its_square() {
    let edits = [paint(at(1, 0), at(1, 2)), Edit::Start(at(1, 0)), Edit::End(at(1, 1))];
    let puzzle = after(knight(), edits);
    assert_eq!(
        (painted(&puzzle), puzzle.setup().pieces()),
        (vec![at(1, 2)], vec![at(1, 0), at(1, 1)])
    );
}

#[test]
fn ends_and_stars_toggle() {
    assert_eq!(after(knight(), [Edit::End(at(2, 2)), Edit::End(at(2, 2))]), knight());
    assert_eq!(after(king(), [Edit::Star(at(2, 2)), Edit::Star(at(2, 2))]), king());
    assert_eq!(after(king(), size(4, 4).squares().map(Edit::Star)).setup().pieces().len(), 1 + 12);
}

#[test]
fn resizing_keeps_a1_for_the_king_and_the_top_left_for_the_knight() {
    let edits = || [paint(at(2, 1), at(2, 1)), Edit::Resize(size(6, 5))];
    let (king, knight) = (after(king(), edits()), after(knight(), edits()));
    assert_eq!((painted(&king), king.setup().pieces()), (vec![at(4, 1)], vec![at(5, 0)]));
    assert_eq!((painted(&knight), knight.setup().pieces()), (vec![at(2, 1)], vec![at(0, 0)]));
}

#[test]
fn loading_moves_the_start_and_keeps_the_board() {
    let grid = Grid::from_fn(size(3, 3), |square| square.column == 0);
    let puzzle = after(king(), [Edit::Star(at(2, 0)), Edit::Load(grid.clone())]);
    assert_eq!((puzzle.grid(), puzzle.setup().pieces()), (&grid, vec![at(2, 1)]));
}

#[test]
fn any_edits_leave_a_valid_puzzle() {
    let mut random = Random::new(1);
    for mut puzzle in [king(), knight(), Puzzle::Merge(MergePuzzle::new(Grid::new(size(2, 2))))] {
        for seed in 0..3000 {
            let mut square = || at(random.below(7) as u16, random.below(7) as u16);
            let (from, to) = (square(), square());
            let size = size(1 + random.below(6), 1 + random.below(6));
            let edit = match random.below(12) {
                0 => Edit::Paint { from, to, on: random.chance(0.7) },
                1 => Edit::Start(from),
                2 => Edit::Resize(size),
                3 => Edit::Clear,
                4 => Edit::Fill { seed, density: [0.5, 1.0, f64::NAN][random.below(3)] },
                5 => Edit::Load(Grid::from_fn(size, |_| random.chance(0.8))),
                6 | 7 => Edit::End(from),
                _ => Edit::Star(from),
            };
            puzzle = puzzle.edited(edit.clone());
            assert_eq!(puzzle.setup().validate(), Ok(()), "after {edit:?}");
        }
    }
}
