//! The exercise's own output: a list or a table of moves, and the same tour as a numbered board.

use super::list::is_plainly_a_list;
use crate::board::read::{
    Claim, Counting, List, Listed, Misread, Source, Style, after, before, read_list,
};
use crate::board::{InputFault, Square};
use crate::game::ReadAs;
use crate::knight::Answer;
use crate::knight::check::is_jump;
use crate::knight::read::claim::{Reading, Text};
use crate::knight::read::numbered::{Numbered, are_move_numbers};
use crate::knight::read::stacks::{Blanks, boards};
use crate::message::message;

pub fn read<'a>(text: &Text<'a, '_>) -> Claim<Reading<'a>> {
    let Some(list) = text.list().reading().filter(|list| is_plainly_a_list(list)) else {
        return Claim::NotMine;
    };
    let mut beside = [after(text.all, list.text), before(text.all, list.text)].into_iter();
    let found = beside.find_map(|part| {
        let stacked = || boards(part, Blanks::Padding).filter(|all| all.len() == 1)?.pop();
        let drawn = Numbered::read(part, text.given, list.squares()).ok();
        let board = match drawn {
            Some(board) if board.is_whole() => board,
            drawn => stacked().filter(Numbered::is_whole).or(drawn)?,
        };
        // A count or a size may stand beside a list too.
        let has_moves = board.numbers.contains(&1)
            || board.size.rows() > 2 && board.size.columns() > 2 && board.numbers.contains(&2);
        let is_large = board.numbers.len() + 1 >= list.squares().len();
        (has_moves && is_large && are_move_numbers(&board.numbers)).then_some(board)
    });
    let Some(mut board) = found else { return Claim::NotMine };
    // A whole table tells whether the board's one 0 is a move.
    if is_headed(list) {
        board = board.unvisit_zero_beyond(list.squares().len());
    }
    let read_as = ReadAs::new("listAndBoard", message!("read-as-list-and-board"));
    let visited = board.numbers.iter().filter(|&&number| number > 0).count();
    match board.answer(text.given).and_then(|tour| agreeing(text, list, tour)) {
        Err(_) if !could_be_a_tour(list, visited) => Claim::NotMine,
        // A flawed board is not compared with the list, which may be only a title.
        Ok(tour) if tour.flaw.is_some() && !could_be_a_tour(list, visited) => Claim::NotMine,
        tour => tour.map(|tour| Reading::of(tour, read_as)).into(),
    }
}

fn is_headed(list: &List) -> bool {
    matches!(list.style, Style::Numbered { headed: true } | Style::Csv)
}

/// Whether `list` may be meant as a tour of `visited` squares, unlike those in titles and labels.
fn could_be_a_tour(list: &List, visited: usize) -> bool {
    let jumps = list.squares().windows(2).filter(|pair| is_jump(pair[0], pair[1])).count();
    list.squares().len() * 2 >= visited && (is_headed(list) || jumps * 2 >= list.squares().len())
        || jumps > 3 && jumps + 1 == list.squares().len()
}

/// The numbered board's tour, if the list beside it tells the same one, however it counts.
fn agreeing(text: &Text, list: &List, tour: Answer) -> Result<Answer, Misread> {
    // A name's row depends on the board's size. The board also shows whether an entry is missing,
    // and its own lines are what stands beside the list.
    let sized = (!list.listed.in_numbers)
        .then(|| read_list(&Source { size: tour.board.size(), ..text.source() }));
    let listed = &sized.as_ref().and_then(Claim::reading).unwrap_or(list).listed;
    let listed = Listed { names_axes: is_headed(list) && listed.names_axes, ..listed.clone() };
    let place = list.text.trim_ascii_start();
    let shown = &tour.squares[..];
    let shared = |squares: &[Square]| squares.iter().zip(shown).take_while(|(a, b)| a == b).count();
    let agrees = |counting: Counting| {
        let squares = counting.squares(&listed.written);
        // A list of jumps may leave out the start, and a closed tour may come back to it.
        let returns = squares
            .split_last()
            .is_some_and(|(last, rest)| rest == shown && shown.first() == Some(last));
        squares == shown || shown.get(1..) == Some(&squares) || returns && tour.is_closed()
    };
    if tour.flaw.is_some() || listed.countings().any(agrees) {
        return Ok(tour);
    }
    let steps = listed.countings().map(|counting| shared(&counting.squares(&listed.written)));
    Err(InputFault::ListAndBoardDiffer { step: 1 + steps.max().unwrap_or_default() }.at(place))
}
