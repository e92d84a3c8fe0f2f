//! Sizes, squares, grids and boards as people type and paste them.

use boardwalk::{
    Grid, InputError, MAX_TEXT, Size, Square, read_board, read_grid, read_size, read_square,
    write_grid,
};

use crate::support::{Rng, board, grid, refusal, size};

/// Many ways to write the rows 0100, 1011 and 0010.
pub const GRIDS: &[&str] = &[
    "0100\n1011\n0010",
    "0 1 0 0 \r\n1 0 1 1 \r\n0 0 1 0 \r\n\r\n",
    "\u{feff}0;1;0;0\r1;0;1;1\r0;0;1;0\r\x1a",
    "０　１　０　０\n1\u{a0}0\u{200b} 1 1\u{2028}0 0 1 0",
    "0,1,0,0,\n1,0,1,1,\n0,0,1,0",
    "0\t1\t0\t0\t\n1\t0\t1\t1\t\n0\t0\t1\t0\t\n",
    "0\t\t1\t\t0\t\t0\n\t1\t\t0\t\t1\t\t1\n\t0\t\t0\t\t1\t\t0",
    "sep=;\n\"0\";\"1\";\"0\";\"0\"\n;;;\n\"1\";\"0\";\"1\";\"1\"\n\"0\";\"0\";\"1\";\"0\"\n",
    "\t1\t\t\n1\t\t1\t1\n\t\t1\t\n",
    "\t1\n1\t\t1\t1\n\t\t1",
    ",x,,\nx,,x,x\n,,x,",
    "0\t1\t\t\n1\t\t1\t1\n\t0\t1\t0",
    "\tA\tB\tC\tD\n3\t\t1\t\t\n2\t1\t\t1\t1\n1\t\t\t1\t\n",
    "FALSE\tTRUE\tFALSE\tFALSE\nTRUE\tFALSE\tTRUE\tTRUE\nFALSE\tFALSE\tTRUE\tFALSE",
    "[[0,1,0,0],[1,0,1,1],[0,0,1,0]]",
    "[\n  [\n    0,\n    1,\n    0,\n    0\n  ],\n  [\n1,0,\n1,1\n],\n[0,0,1,0]\n]\n",
    "{\"name\": \"x [1]\", \"grid\": [\"0100\", \"1011\", \"0010\"]}",
    "grid = [\n  \"0100\",\n  \"1011\",\n  \"0010\"\n]",
    "[0, 1, 0, 0]\n[1, 0, 1, 1]\n[0, 0, 1, 0]",
    "[0, 1, 0, 0], [1, 0, 1, 1], [0, 0, 1, 0]",
    "[[0. 1. 0. 0.]\n [1. 0. 1. 1.]\n [0. 0. 1. 0.]]",
    "array([[0, 1, 0, 0],\n       [1, 0, 1, 1],\n       [0, 0, 1, 0]], dtype=int8)",
    "[[False  True False False]\n [ True False\n   True  True]\n [False False  True False]]",
    "0.00e+00 1.00e+00 0.00e+00 0.00e+00\n1.0 0.0 1.0 1.0\n0.0 0.0 1.0 0.0",
    "int a[3][4] = {\n  {0, 1, 0, 0}, // top\n  {1, 0, 1, 1},\n  {0, 0, 1, 0}\n};",
    "const a: array[1..3, 1..4] of byte = ((0,1,0,0), (1,0,1,1), (0,0,1,0));",
    "[[' ', 'X', ' ', ' '], ['X', ' ', 'X', 'X'], [' ', ' ', 'X', ' ']]",
    "[ ][X][ ][ ]\n[X][ ][X][X]\n[ ][ ][X][ ]",
    "A = [0 1 0 0; 1 0 1 1; 0 0 1 0]",
    "{\"input\":\"0100\\n1011\\n0010\\n\",\"seed\":1,\"size\":[3,4]}",
    "0100 / 1011 / 0010",
    "0100 1011 0010",
    "0 & 1 & 0 & 0 \\\\\n1 & 0 & 1 & 1 \\\\\n0 & 0 & 1 & 0",
    "     [,1] [,2] [,3] [,4]\n[1,]    0    1    0    0\n[2,]    1    0    1    1\n[3,]    0    0    1    0",
    "   0  1  2  3\n0  0  1  0  0\n1  1  0  1  1\n2  0  0  1  0\n\n[3 rows x 4 columns]",
    "| | A | B | C | D |\n|---|:-:|---|---|---|\n| **3** | 0 | 1 | 0 | 0 |\n| **2** | 1 | 0 | 1 | 1 |\n| **1** | 0 | 0 | 1 | 0 |",
    "|  |  |  |  |\n|--|--|--|--|\n|  | X |  |  |\n| X |  | X | X |\n|  |  | X |  |",
    "+---+---+---+---+\n| - | # | - | - |\n+---+---+---+---+\n| # | - | # | # |\n+---+---+---+---+\n| - | - | # | - |\n+---+---+---+---+",
    "┌─┬─┬─┬─┐\n│ │●│ │ │\n├─┼─┼─┼─┤\n│●│ │●│●│\n├─┼─┼─┼─┤\n│ │ │●│ │\n└─┴─┴─┴─┘",
    "  a b c d\n3 . O . . 3\n2 O . O O 2\n1 . . O . 1\n  a b c d",
    "1 .#..\n2 #.##\n3 ..#.",
    "A 0 1 0 0\nB 1 0 1 1\nC 0 0 1 0",
    "Row 0: 0 1 0 0\nRow 1: 1 0 1 1\nRow 2: 0 0 1 0",
    "c1,c2,c3,c4\n0,1,0,0\n1,0,1,1\n0,0,1,0",
    "⬜⬛⬜⬜\n⬛\u{fe0f}⬜⬛⬛\n⬜⬜⬛⬜",
    "⬜🟥⬜⬜\n🟥⬜🟥🟥\n⬜⬜🟥⬜",
    "WBWW\nbwbb\nWWBW",
    "OXOO\nХОХХ\nOOXO",
    ".1..\n1.11\n..1.",
    "white black white white\nblack white black black\nwhite white black white",
    "\x1b[1m0\x1b[0m 1 0 0\n1 0 1 1\n0 0 1 0",
    "3 x 4 board\n0 1 0 0 # top\n1 0 1 1\n0 0 1 0 - the last",
    "3 4\n0100\n1011\n0010",
    "3\n4\n0 1 0 0\n1 0 1 1\n0 0 1 0",
    "Puzzle 1010\n3 x 4\n==========\n0100\n\n1011\n\n0010\n**********\nMoves: 2\nTime 0.01 s",
    "```text\n# my grid, 2024\n0 1 0 0  <- top\n# the middle\n1 0 1 1\n0 0 1 0\n```",
    "Дъска 3x4:\n> 0 1 0 0\n> 1 0 1 1\n> 0 0 1 0",
    "Grid: 0 1 0 0\n      1 0 1 1\n      0 0 1 0",
];

#[test]
fn every_ordinary_drawing_gives_the_same_grid() {
    let wanted = Ok(grid(&["0100", "1011", "0010"]));
    let read = GRIDS.iter().map(|text| (text, read_grid(text)));
    let wrong: Vec<_> = read.filter(|(_, found)| *found != wanted).collect();
    assert!(wrong.is_empty(), "{wrong:?}");
}

#[test]
fn rows_that_look_like_something_else_are_kept() {
    let cases: &[(&str, &[&str])] = &[
        ("3 x 3 board\n0 1 0\n1 1 1", &["010", "111"]),
        ("1 1\n0 1", &["11", "01"]),
        ("10\n01", &["10", "01"]),
        ("1\n0\n1", &["1", "0", "1"]),
        ("[[1],[0],[1]]", &["1", "0", "1"]),
        ("0;1;0", &["010"]),
        ("1\n0", &["0"]),
        ("1\n2\n.O\nO.", &["01", "10"]),
        ("0\t1\n\t\n1\t0\n", &["01", "00", "10"]),
        ("\t1\t\n1\t\t1\n\t\t\n", &["010", "101", "000"]),
        ("\t\n\t", &["00", "00"]),
        ("---\n-X-\n---", &["000", "010", "000"]),
        ("- - -\nX X X", &["000", "111"]),
        ("###\n...", &["111", "000"]),
        ("OO\nOO", &["11", "11"]),
        ("Start: 0 0\n0 1\n1 1", &["01", "11"]),
        ("0 1 2\n0 1 0\n1 0 1\n0 0 0", &["010", "101", "000"]),
    ];
    let wrong: Vec<_> =
        cases.iter().filter(|(text, rows)| read_grid(text) != Ok(grid(rows))).collect();
    assert!(wrong.is_empty(), "{wrong:?}");
}

#[test]
fn a_doubtful_grid_is_refused_with_its_place() {
    let cases = [
        ("", "noGrid"),
        ("hello 1", "noGrid"),
        ("0 1 0\n1 0\n0 0 0", "raggedRow 2:1"),
        ("0 1\n1 0 1\n0 0 0", "raggedRow 1:1"),
        ("0,1,0,\n1,0,\n0,0,0,", "raggedRow 2:1"),
        ("0,1,0\n1,,1\n0,0,0", "raggedRow 2:1"),
        ("\u{feff}０ 1 0\r\n1\u{200b} 2 1\r\n0 0 0", "strayValue 2:4"),
        ("0 1 0\n1 0 1\n0 l 0", "strayValue 3:3"),
        ("0 one 0\n1 0 1\n0 0 0", "strayValue 1:3"),
        ("0100\n1011\n0ab0", "strayValue 3:1"),
        ("0 0.5 0\n1 0 1\n0 0 0", "strayValue 1:3"),
        ("010\n...\n101", "strayValue 2:1"),
        ("0 1 2\n1 0 1\n0 0 0", "unclearLabels 1:1"),
        ("0 1 0\n1 0 1\n2 0 0", "unclearLabels 1:1"),
        ("4\n0 1 0\n1 0 1\n0 0 0", "sizeDiffers 1:1"),
        ("3x3\n010\n101", "sizeDiffers 1:1"),
        ("3\n0 1 0\n1 0 1\n0 0", "raggedRow 4:1"),
        ("010\n101\n000\n\n010\n001\n000", "severalGrids 5:1"),
        ("0100\n1010\nAfter the move\n0100\n0010", "severalGrids 3:1"),
        ("🟥🟦\n🟦🟥", "unclearGrid 1:2"),
        ("#*\n*#", "unclearGrid 1:1"),
        (" X X\nX X \n", "spacesAsSquares 2:1"),
    ];
    let found = cases.map(|(text, code)| (text, code, refusal(read_grid(text))));
    let wrong: Vec<_> = found.iter().filter(|(_, code, found)| code != found).collect();
    assert!(wrong.is_empty(), "{wrong:?}");
}

#[test]
fn a_board_is_read_only_if_it_shows_which_squares_are_blocked() {
    for text in
        ["#..\n..#", "1 0 0\n0 0 1", "#oo\noo#", "#xx\nxx#", "#\t\t\n\t\t#", "⬛⬜⬜\n⬜⬜⬛"]
    {
        assert_eq!(read_board(text), Ok(board(&["#..", "..#"])), "{text}");
    }
    for text in [".xx\nxx.", "XO\nOX", "xx\nxx", ".O\nO.", "true false\nfalse true", "K.\n.."] {
        assert!(refusal(read_board(text)).starts_with("unclearBoard"), "{text}");
    }
    assert!(read_board(".x\nx.").unwrap_err().to_string().contains("\"x\""));
}

fn written(grid: &Grid, marked: char, unmarked: char) -> String {
    let mut text = Vec::new();
    write_grid(grid, marked, unmarked, &mut text).unwrap();
    String::from_utf8(text).unwrap()
}

/// A title sends a text to the general reader, so this also holds the fast one to it.
#[test]
fn random_grids_read_back_with_and_without_a_title_and_labels() {
    let mut rng = Rng::new(6);
    for round in 0..600 {
        let grid = rng.grid([3, 12, 70][round % 3], [0.5, 0.1, 0.9, 0.0, 1.0][round % 5]);
        let (rows, columns) = (grid.size().rows(), grid.size().columns());
        let packed = written(&grid, '1', '0');
        // The design reads a first line as a size whenever the rest fits it.
        if (rows, columns) == (2, 1) {
            continue;
        }
        let spaced = packed.replace('0', "0 ").replace('1', "1 ");
        let labelled = spaced.lines().zip(1..).map(|(line, row)| format!("{row}: {line}\n"));
        let texts = [
            packed.replace('\n', "\r\n"),
            written(&grid, '#', '.'),
            written(&grid, 'O', '.'),
            spaced.replace(" \n", "\n").replace(' ', ","),
            format!("{rows} {columns}\n{spaced}"),
            if rows > 1 { labelled.collect() } else { packed.clone() },
            spaced,
            packed,
        ];
        for text in texts {
            assert_eq!(read_grid(&text).as_ref(), Ok(&grid), "{text}");
            assert_eq!(read_grid(&format!("A title\n{text}")).as_ref(), Ok(&grid), "{text}");
        }
        assert_eq!(read_board(&written(&grid, '#', '.')).unwrap().blocked(), &grid);
    }
}

#[test]
fn each_limit_is_named() {
    let code =
        |result: Result<Grid, InputError>| refusal(result).split(' ').next().unwrap().to_owned();
    assert_eq!(read_grid(&"010\n".repeat(4096)).unwrap().size(), size(4096, 3));
    assert_eq!(read_grid(&"0, ".repeat(4096)).unwrap().size(), size(1, 4096));
    for text in
        ["010\n".repeat(4097), "0 ".repeat(4097), "0".repeat(1 << 20), "0\n".repeat(1 << 20)]
    {
        assert_eq!(code(read_grid(&text)), "boardTooLarge");
    }
    assert_eq!(code(read_grid(&" ".repeat(MAX_TEXT + 1))), "textTooLong");
}

#[test]
fn a_size_takes_any_usual_spelling() {
    for text in ["6x8", " 6 X 8\n", "6×8", "6х8", "6*8", "6 by 8", "6,8", "(6, 8)", "６ｘ８"] {
        assert_eq!(read_size(text), Ok(size(6, 8)), "{text}");
    }
    assert_eq!(read_size("8"), Ok(Size::CHESS));
    for text in ["", "8x", "6x8x2", "-6x8", "6.5x8", "big"] {
        assert_eq!(refusal(read_size(text)), "notASize", "{text}");
    }
    assert_eq!(refusal(read_size("0x8")), "emptyBoard");
    assert_eq!(refusal(read_size("99999999999999999999x8")), "boardTooLarge");
}

#[test]
fn a_square_takes_either_spelling() {
    for text in [
        "C4",
        " c4 ",
        "С4",
        "<C4>",
        "c 4",
        "C-4",
        "Ｃ４",
        "4,2",
        "4 2",
        "(4; 2)",
        "[4][2]",
        "column 2, row 4",
    ] {
        assert_eq!(read_square(text, Size::CHESS), Ok(Square::new(4, 2)), "{text}");
    }
    assert_eq!(read_square("ab30", size(30, 30)), Ok(Square::new(0, 27)));
    for text in ["", "C", "4", "42", "4C", "C4 D5", "1,2,3", "4.2", "middle"] {
        assert_eq!(refusal(read_square(text, Size::CHESS)), "notASquare", "{text}");
    }
    for text in ["A9", "I1", "8,0", "0,-1"] {
        let message = read_square(text, Size::CHESS).unwrap_err().to_string();
        assert_eq!(message, format!("{text} is not on this 8x8 board."));
    }
}

#[test]
fn keys_labels_decimal_commas_and_soft_line_ends_leave_a_grid_as_it_is() {
    for text in [
        "1 = black, 0 = white\n0 1 0 1\n1 0 1 0",
        "0,00;1,00;0,00;1,00\n1,00;0,00;1,00;0,00",
        "0,00  1,00  0,00  1,00\n1,00  0,00  1,00  0,00",
        "0 1 0 1\x0b1 0 1 0\x0c",
        "0 1 0 1 top\n1 0 1 0 bottom",
        "Row 0: 0 1 0 1\nRow 1: 1 0 1 0",
        "  0123\n0 .#.#\n1 #.#.",
    ] {
        assert_eq!(read_grid(text), Ok(grid(&["0101", "1010"])), "{text}");
    }
}

#[test]
fn no_row_is_passed_over_as_a_remark() {
    for (text, code) in [
        ("0 1 0 1\n1 0 1 0\n0 1 oops", "strayValue 3:5"),
        ("0101\n1010\n01ab0", "strayValue 3:1"),
        ("0 1 0<br>1 0 1<br>0 0 0", "severalGrids 1:1"),
    ] {
        assert_eq!(refusal(read_grid(text)), code, "{text}");
    }
}
