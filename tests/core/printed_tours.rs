//! Right and spoilt tours, printed in thousands of layouts. `BOARDWALK_LAYOUTS` sets how many.

use boardwalk::board::{Board, Grid, Square, Verdict};
use boardwalk::knight::{self, Finish, Method, Outcome, Quest};
use boardwalk::{Budget, Describe};

use crate::support::{Rng, size};

fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.between(0, choices.len() - 1)]
}

/// A board, with holes one time in three, and a tour of it.
fn toured(rng: &mut Rng) -> (Board, Vec<Square>) {
    loop {
        let size = size(rng.between(3, 10), rng.between(3, 10));
        let density = pick(rng, &[0.0, 0.0, 0.08]);
        let board = Board::blocking(Grid::from_fn(size, |_| rng.chance(density)));
        let start = pick(rng, &Vec::from_iter(board.free_squares()));
        let quest = Quest::new(&board, Some(start), Finish::Anywhere).unwrap();
        if let Outcome::Tour(tour) =
            knight::solve(quest, Method::Auto, &mut Budget::untimed()).outcome
        {
            return (board, tour.into_squares());
        }
    }
}

/// The tour cut short, or with two squares swapped, so that the checker does not pass it.
fn spoilt(rng: &mut Rng, board: &Board, tour: &[Square]) -> Vec<Square> {
    loop {
        let (mut path, last) = (tour.to_vec(), tour.len() - 1);
        if rng.chance(0.4) {
            path.truncate(rng.between(last / 2 + 1, last));
        } else {
            path.swap(rng.between(0, last), rng.between(0, last));
        }
        // With 0 for its one unvisited square, this is the very text of a right tour from 0.
        let shifted = [&tour[last..], &path].concat();
        let is_tour = |path| {
            knight::check(board, None, Finish::Anywhere, path).finding.verdict() == Verdict::Correct
        };
        if !is_tour(&path) && !is_tour(&shifted) {
            return path;
        }
    }
}

fn numbered(rng: &mut Rng, board: &Board, path: &[Square], is_given: bool) -> String {
    let (rows, columns) = (board.size().rows(), board.size().columns());
    let first = rng.between(0, 1);
    let unvisited = if first == 0 { pick(rng, &["-1", "."]) } else { pick(rng, &["0", "-1", "."]) };
    let hole =
        pick(rng, &["--", "#", "X", "##", "*", "xx", "-1", "."][..if is_given { 8 } else { 6 }]);
    let (width, padding) = (rng.between(0, 4), rng.between(0, 3));
    let (open, between, close) = pick(
        rng,
        &[
            ("", " ", ""),
            ("", " ", " "),
            ("", ",", ""),
            ("", ",", ","),
            ("", ", ", ""),
            ("", "\t", ""),
            ("", "\t", "\t"),
            ("", ";", ""),
            ("|", "|", "|"),
            ("| ", " | ", " |"),
            ("[", ", ", "]"),
            ("[", ",", "],"),
            ("[", "][", "]"),
            ("│", "│", "│"),
            ("{", ",", "}"),
            ("(", " ", ")"),
            ("", " & ", " \\\\"),
        ],
    );
    let rule = format!("{}+\n", "+----".repeat(columns.into()));
    let (frame, under_row) =
        pick(rng, &[("", ""), ("", ""), ("", "\n"), (&rule, ""), (&rule, &rule)]);
    let (left, right) =
        pick(rng, &[(false, false), (false, false), (true, false), (false, true), (true, true)]);
    let labels = rng.between(0, 2);
    let heading = (0..columns).map(|column| match labels {
        2 => format!("{:>3}", char::from(b'a' + column as u8)),
        from => format!("{:>3}", usize::from(column) + from),
    });
    let mut text =
        if rng.chance(0.3) { heading.collect::<String>() + "\n" } else { String::new() } + frame;
    for row in 0..rows {
        let cell = |column| {
            let square = Square::new(row, column);
            match (path.iter().position(|&at| at == square).map(|at| at + first), padding) {
                (Some(number), 0) => format!("{number:0width$}"),
                (Some(number), 1) => format!("{number:<width$}"),
                (Some(number), _) => format!("{number:>width$}"),
                (None, _) => {
                    format!("{:>width$}", if board.is_free(square) { unvisited } else { hole })
                }
            }
        };
        let label = if labels == 2 { usize::from(rows - row) } else { usize::from(row) + labels };
        let shown = |is_shown| if is_shown { format!(" {label} ") } else { String::new() };
        let cells = Vec::from_iter((0..columns).map(cell)).join(between);
        text += &format!("{}{open}{cells}{close}{}\n{under_row}", shown(left), shown(right));
    }
    text + if under_row.is_empty() { frame } else { "" }
}

fn listed(rng: &mut Rng, board: &Board, path: &[Square]) -> String {
    let (from, turned, spelling) = (pick(rng, &[0, 0, 1]), rng.chance(0.2), rng.between(0, 8));
    let (step, between) = pick(
        rng,
        &[
            ("", " "),
            ("", ", "),
            ("", " -> "),
            ("", "\n"),
            ("#. ", "\n"),
            ("Step#: ", "\n"),
            ("Move #: ", "\n"),
        ],
    );
    let between = if spelling == 3 { "\n" } else { between };
    let entry = |(at, square): (usize, &Square)| {
        let (row, column) = (square.row + from, square.column + from);
        let (one, other) = if turned { (column, row) } else { (row, column) };
        let name = format!(
            "{}{}",
            char::from(b'a' + square.column as u8),
            board.size().rows() - square.row
        );
        step.replace('#', &(at + 1).to_string())
            + &match spelling {
                0 => format!("({one}, {other})"),
                1 => format!("[{one},{other}]"),
                2 => format!("{one},{other}"),
                3 => format!("{one} {other}"),
                4 => format!("{one}/{other}"),
                5 => name.to_uppercase(),
                6 => format!("S{name}"),
                7 => (square.row * board.size().columns() + square.column + from).to_string(),
                _ => name,
            }
    };
    Vec::from_iter(path.iter().enumerate().map(entry)).join(between) + "\n"
}

const PROMPTS: &[&str] = &[
    "",
    "",
    "",
    "Knight's tour\n",
    "Enter the size: 8\nStart row: 0\nStart column: 0\n",
    "Board size: Start row: Start column: ",
    "First square (1-8,1-8): 1 1\n",
    "Solution found:\n\n",
    "$ python3 tour.py\n",
];
const ENDINGS: &[&str] = &[
    "",
    "",
    "",
    "Done in 0.25 s\n",
    "\nTries: 41234, retreats: 38712\n",
    "41234 38712\n",
    "True\n",
];

#[test]
fn no_right_tour_fails_no_spoilt_one_passes_and_nearly_all_are_read() {
    let layouts = std::env::var("BOARDWALK_LAYOUTS").map_or(6000, |count| count.parse().unwrap());
    let mut rng = Rng::new(15);
    let tours = Vec::from_iter((0..150).map(|_| toured(&mut rng)));
    let (mut wrong, mut refused) = (Vec::new(), Vec::new());
    for round in 0..layouts {
        let (board, tour) = &tours[rng.between(0, tours.len() - 1)];
        let (is_right, mut is_given) = (round % 2 == 0, rng.chance(0.5));
        let path = if is_right { tour.clone() } else { spoilt(&mut rng, board, tour) };
        let body = if rng.chance(0.65) {
            numbered(&mut rng, board, &path, is_given)
        } else {
            // A list shows no holes, and only a whole one shows its board.
            is_given = true;
            listed(&mut rng, board, &path)
        };
        let text = [pick(&mut rng, PROMPTS), &body, pick(&mut rng, ENDINGS)].concat();
        let shown = |what: String| {
            format!("right: {is_right}, given: {is_given}, {}: {what}\n{text}", board.size())
        };
        match knight::read_answers(&text, is_given.then_some(board)) {
            Err(error) => refused.push(shown(error.to_string())),
            Ok(answers) => {
                let judged =
                    knight::judge(answers, None, Finish::Anywhere, None, &mut Budget::untimed())
                        .unwrap();
                if (judged.checked.finding.verdict() == Verdict::Correct) != is_right {
                    wrong.push(shown(judged.describe(Default::default())));
                }
            }
        }
    }
    let some = |all: &[String]| all[..all.len().min(7)].join("\n");
    println!("{} of {layouts} refused:\n{}", refused.len(), some(&refused));
    assert!(wrong.is_empty(), "{} wrong verdicts:\n{}", wrong.len(), some(&wrong));
    assert!(refused.len() * 50 <= layouts);
}

#[test]
fn each_of_several_boards_is_judged_in_any_layout() {
    let mut rng = Rng::new(16);
    for seed in 0..300 {
        let (board, tour) = toured(&mut rng);
        let back = Vec::from_iter(tour.iter().rev().copied());
        let paths = [&tour[..2], &tour, &back[..back.len() - 2], &tour];
        let between = pick(&mut rng, &["\n\n", "Next start:\n"]);
        let text =
            paths.map(|path| numbered(&mut Rng::new(seed), &board, path, false)).join(between);
        let answers =
            knight::read_answers(&text, None).unwrap_or_else(|error| panic!("{error}\n{text}"));
        let judged = knight::judge(answers, None, Finish::Anywhere, None, &mut Budget::untimed());
        let expected = [Verdict::Correct, Verdict::Unfinished, Verdict::Correct];
        assert_eq!(judged.unwrap().verdicts, expected, "{text}");
    }
}
