use serde_json::json;

use super::{Argument, Describe, Message, in_chess, listed, message, ungrouped};
use crate::board::{Notation, Place, Size, Spelling, Square};

const NUMBERS: Spelling = Spelling::new(Size::CHESS, Notation::RowColumn);

fn tours(digits: &str) -> Message {
    message!("knight-tours", count = Argument::Number(digits.into()))
}

#[test]
fn counts_stay_exact_and_grouped_at_any_size() {
    for (digits, sentence) in [
        ("0", "0 tours."),
        ("1", "1 tour."),
        ("999999999999999", "999,999,999,999,999 tours."),
        ("9007199254740993", "9,007,199,254,740,993 tours."),
        ("18446744073709551617", "18,446,744,073,709,551,617 tours."),
    ] {
        assert_eq!(tours(digits).describe(NUMBERS), sentence);
    }
}

#[test]
fn a_place_is_not_grouped() {
    let placed = tours("1728").at(Place { line: 1200, column: 3400 });
    assert_eq!(placed.describe(NUMBERS), "Line 1200, column 3400: 1,728 tours.");
}

#[test]
fn a_list_names_four_squares_at_most_in_the_readers_notation() {
    let row: Vec<_> = (0..6).map(|column| Square::new(0, column)).collect();
    let left = |count| message!("king-stars-left", squares = listed(&row[..count]));
    let chess = |count| left(count).describe(Spelling::default());
    assert_eq!(chess(1), "The king has still to visit A8.");
    assert_eq!(chess(4), "The king has still to visit A8, B8, C8 and D8.");
    assert_eq!(chess(6), "The king has still to visit A8, B8, C8, D8 and 2 more.");
    assert_eq!(left(2).describe(NUMBERS), "The king has still to visit 0,0 and 0,1.");
}

#[test]
fn a_message_leaves_as_its_id_and_arguments() {
    let square = Square::new(4, 4);
    let message = message!(
        "made-up",
        square,
        chess = in_chess(square, Size::CHESS),
        seed = ungrouped(1234),
        closed = true,
        few = tours("3"),
        many = tours("9007199254740993"),
        list = listed(&[square]),
    );
    let arguments = json!({
        "square": "4,4", "chess": "E4", "seed": "1234", "closed": "yes", "list": ["4,4"],
        "few": {"id": "knight-tours", "arguments": {"count": 3.0}},
        "many": {"id": "knight-tours", "arguments": {"count": {"digits": "9007199254740993"}}},
    });
    assert_eq!(json!(message.spelled(NUMBERS)), json!({"id": "made-up", "arguments": arguments}));
}
