use serde_json::json;

use super::*;
use crate::board::{Notation, Size, Spelling, Square, read_grid, read_square};
use crate::message::Describe;

fn squares(names: &str) -> Vec<Square> {
    names.split(' ').map(|name| read_square(name, Size::new(3, 4).unwrap()).unwrap()).collect()
}

fn scene(ground: Ground, piece: Option<Piece>, moves: &str) -> Scene {
    let rows = if piece.is_some() { "0001\n0000\n0000" } else { "1001\n0100\n0010" };
    let (grid, moves) = (read_grid(rows).unwrap(), squares(moves));
    Scene::new(ground, &grid, piece.map(|piece| (piece, moves[0]))).along(moves)
}

fn walk() -> Scene {
    scene(Ground::Walls, Some(Piece::Walker), "A1 A2 B2 A2 A3")
}

fn jumps() -> Scene {
    scene(Ground::Holes, Some(Piece::Jumper), "A1 B3 C1")
}

fn cells() -> Scene {
    scene(Ground::Cells, None, "C1 B2 B2 A3")
}

fn spoken(scene: Scene, name: &str, step: usize) -> String {
    let spelling = Spelling::chess(scene.grid.size());
    describe(&Stage::new(scene), squares(name)[0], step, "rook").describe(spelling)
}

fn picture(scene: Scene, step: f64, cell: f64) -> String {
    let frame = json!({
        "width": 300, "height": 240, "margin": 0, "x": 0, "y": 0, "cell": cell, "step": step, "bump": 0,
        "notation": "chess", "theme": "light",
        "icons": {"piece": "PIECE", "carving": "", "star": "STAR", "flag": "FLAG"},
    });
    svg(&Stage::new(scene), &serde_json::from_value(frame).unwrap(), "<b> & co")
}

/// The texts that are drawn on the board, and not along its edges.
fn numbers(picture: &str) -> Vec<&str> {
    let on_board = picture.split_once("clip-path").unwrap().1;
    on_board.lines().filter_map(|line| line.strip_suffix("</text>")?.rsplit('>').next()).collect()
}

#[test]
fn moves_are_paired_by_their_stride() {
    let pairs =
        |scene: Scene| scene.moves.iter().flat_map(|(from, to)| [from, to]).collect::<Vec<_>>();
    assert_eq!(pairs(jumps()), squares("A1 B3 B3 C1"));
    assert_eq!(pairs(cells()), squares("C1 B2 B2 A3"));
    assert_eq!(pairs(scene(Ground::Holes, Some(Piece::Jumper), "A1")), []);
    assert_eq!(pairs(Scene::new(Ground::Cells, &cells().grid, None)), []);
    assert_eq!(cells().moves.get(usize::MAX), None);
}

#[test]
fn only_cells_that_move_change_the_grid() {
    let text = |scene: Scene, moves| grid_text(&scene.grid_after(moves), scene.ground);
    assert_eq!(text(cells(), 0), "1001\n0100\n0010\n");
    assert_eq!(text(cells(), 1), "1001\n0100\n0000\n");
    assert_eq!(text(cells(), 9), "1001\n0000\n0000\n");
    assert_eq!(text(walk(), 9), "...#\n....\n....\n");
}

#[test]
fn a_listing_has_a_pieces_squares_or_both_ends_of_each_move() {
    assert_eq!(listing(&jumps(), Notation::Chess), b"A1\nB3\nC1\n");
    assert_eq!(listing(&cells(), Notation::Chess), b"C1 -> B2\nB2 -> A3\n");
    assert_eq!(listing(&cells(), Notation::RowColumn), b"[2,2] -> [1,1]\n[1,1] -> [0,0]\n");
}

#[test]
fn a_square_is_spoken_as_it_is_at_that_step() {
    let starred = || walk().marked(Mark::Star, squares("A2"));
    for (scene, name, step, expected) in [
        (walk(), "D3", 0, "D3, wall"),
        (jumps(), "D3", 0, "D3, hole"),
        (walk(), "A1", 0, "A1, rook"),
        (walk(), "A1", 1, "A1, start"),
        (starred(), "A2", 0, "A2, empty, star"),
        (starred(), "A2", 4, "A2, visited, number 2, star, collected"),
        (cells(), "B2", 1, "B2, black"),
        (cells(), "B2", 2, "B2, white"),
    ] {
        assert_eq!(spoken(scene, name, step), expected);
    }
}

#[test]
fn a_wrong_step_is_crossed_at_its_end_and_never_off_the_board() {
    assert_eq!(
        spoken(walk().wrong_at(squares("C3 D3")), "D3", 4),
        "D3, wall, joined to C3, crossed out"
    );
    assert_eq!(spoken(walk().wrong_at(squares("C3 D3")), "C3", 4), "C3, empty, joined to D3");
    assert_eq!(spoken(walk().wrong_at(squares("C3 D3")), "D3", 3), "D3, wall");
    let leaving = walk().wrong_at(vec![Square::new(0, 2), Square::new(9, 9)]);
    assert_eq!(spoken(leaving, "C3", 4), "C3, empty, crossed out");
}

#[test]
fn each_piece_leaves_its_own_trail() {
    assert_eq!(numbers(&picture(walk(), 4.0, 60.0)), [""; 0]);
    // The piece carries its own number, and none is drawn under it.
    assert_eq!(numbers(&picture(jumps(), 1.0, 60.0)), ["1", "2"]);
    assert_eq!(numbers(&picture(cells(), 0.0, 60.0)), ["2", "1"]);
    for cell in [60.0, 4.0] {
        let has_piece = |scene| picture(scene, 0.5, cell).contains("PIECE");
        assert_eq!([walk(), jumps(), cells()].map(has_piece), [true, true, false]);
    }
}

#[test]
fn a_piece_shows_the_group_of_the_square_that_it_stands_on() {
    let mut scene = scene(Ground::Holes, Some(Piece::Jumper), "A1");
    scene.layers.push(Layer::valued(Mark::Group, squares("A1 B3").into_iter().zip([7, 8])));
    let picture = picture(scene, 0.0, 60.0);
    assert_eq!(numbers(&picture), ["8", "7"]);
    assert!(picture.find("PIECE") < picture.find(">7<"));
}

#[test]
fn a_proof_that_is_left_out_from_afar_asks_for_a_zoom() {
    let size = Size::new(30, 30).unwrap();
    let marked = |count| {
        let scene = Scene::new(Ground::Cells, &crate::board::Grid::new(size), None);
        Stage::new(scene.marked(Mark::Forced, size.squares().take(count).collect()))
    };
    let asks =
        [(900, 5.0), (900, 12.0), (9, 5.0)].map(|(count, cell)| needs_zoom(&marked(count), cell));
    assert_eq!(asks, [true, false, false]);
}

#[test]
fn a_picture_of_a_huge_board_is_as_small_as_its_view() {
    let huge = crate::board::Grid::from_fn(Size::new(2000, 2000).unwrap(), |at| at.column > 9);
    let near = picture(Scene::new(Ground::Cells, &huge, None), 0.0, 60.0);
    assert!(near.len() < 5000, "{}", near.len());
    assert!(picture(Scene::new(Ground::Cells, &huge, None), 0.0, 0.1).contains("<image"));
}

#[test]
fn a_pictures_title_stays_text() {
    assert!(picture(walk(), 0.0, 60.0).contains("<title>&lt;b&gt; &amp; co</title>"));
}
