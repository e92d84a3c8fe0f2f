### Sizes, squares, grids and answers that cannot be used.

input-empty-board = A board needs at least one row and one column.
input-board-too-large = A board can have at most { $limit } rows and columns.
input-square-off-board = { $square } is not on this { $size } board.
input-square-blocked = { $square } is blocked, so no piece can stand there.
input-no-free-square = Every square of this board is blocked.
input-text-too-long = This text is too long: the limit is { $mebibytes } MiB.
input-too-many-remarks = This text has too many remarks: the limit is { $lines } lines round a grid, and { $mebibytes } MiB before a list. Keep just the grid or the answer.
input-not-a-size = "{ $found }" is not a size. Write rows x columns, like 6x8.
input-not-a-square = "{ $found }" is not a square. Write one like E4, or as row and column from 0, like 4,4.

## Grids

input-no-grid = There is no grid here. Write one row on each line, like 0 1 0 or .#.
input-several-grids = The grid seems to end before this line, but more rows follow. Keep just one grid, with nothing between its rows.
input-ragged-row =
    { $expected ->
        [one] Every row needs { $expected } square, but row { $row } has { $found }.
       *[other] Every row needs { $expected } squares, but row { $row } has { $found }.
    }
input-stray-value = "{ $found }" does not belong in this grid. Use just two symbols, like 0 and 1 or . and #.
input-size-differs = The size should be { $stated }, but these rows make { $found }. Correct one of them.
# One item of $symbols in the next two messages.
input-symbol = "{ $symbol }"
input-unclear-grid = With { $symbols } it is not clear which squares are black. Use 1 for black and 0 for white.
input-unclear-board = With { $symbols } it is not clear which squares are blocked. Use . for free and # for blocked.
input-unclear-labels = The numbers that count up to 2 here could be labels, or the 2 could be a slip. Remove the labels, or use only 0 and 1.
input-spaces-as-squares = Spaces seem to stand for squares here. Put a dot in each empty square.

## Answers

input-no-squares = There are no squares here. List them like A1 B3 or 7,0 5,1.
input-no-moves = There are no moves here. Write each one like [1,0] -> [0,1].
input-half-a-move = A move needs two squares, like [1,0] -> [0,1].
input-wrong-count =
    { $found ->
        [one] This line has { $found } number where { $expected } are needed. Give each square as a row and a column, after the move's number if there is one.
       *[other] This line has { $found } numbers where { $expected } are needed. Give each square as a row and a column, after the move's number if there is one.
    }
input-step-out-of-order = Move { $expected } should come here, not move { $found }. List every move in order.
input-counted-from-one = These squares fit the { $size } board only if rows and columns count from 1. Count them from 0, or write squares like E4.
input-not-a-move-number = "{ $found }" is not a move number. Use 0 for a square not visited, and -- for a hole.
input-rows-not-shown = These numbers are all on one line. Put each row of the board on a line of its own, or give the board's size.
input-list-and-board-differ = The list and the numbered board differ at move { $step }. Keep just the one to check.
input-missing-column = This table has only one number for each square. Give every move both a row and a column.
input-unclear-numbers = These numbers could be one board, several boards or a list of squares, but they fit none of them. Put a space between the numbers, and an empty line between boards.
input-unclear-axes = This list can be read in two ways. With the row first, it leaves the free squares of the { $size } board. With the column first, it stays on them. Put the row first, or add the heading "Column Row".
input-unclear-holes =
    { $count ->
        [one] This can be read in two ways. It leaves out { $count } square of a { $size } board. If that is a hole, the tour is whole. If not, the tour is unfinished. Give the board, or print # for a hole.
       *[other] This can be read in two ways. It leaves out { $count } squares of a { $size } board. If they are holes, the tour is whole. If not, the tour is unfinished. Give the board, or print # for each hole.
    }
input-unclear-orientation = This can be read in two ways. As it stands, it is wrong. With the board turned or mirrored, it is right. Put row 0 at the top, and A1 at the bottom left.
input-several-lists = This text can be read in two ways. The list that starts here is right by itself. With the other squares or numbers, it is wrong. Keep just the answer.
input-unclear-retreats = This list can be read in two ways. As one tour, it visits squares twice. As every try of a search, it ends in a whole tour. Print only the finished tour.

## A verdict on a board that was not given. $reason is the verdict's sentence.

input-holes-were-taken =
    { $count ->
        [one] { $reason } This is a tour of a { $size } board with { $count } hole, as the answer shows it.
       *[other] { $reason } This is a tour of a { $size } board with { $count } holes, as the answer shows it.
    }
input-no-holes-were-taken = { $reason } If the squares that are left are holes, give the board.

## How an answer was read

read-as-list = This was read as a list of squares.
read-as-moves = This was read as a list of moves.
read-as-program = This was read as a program.
read-as-numbered-board = This was read as a board with a move's number on each square.
read-as-blank-holes = This was read as a numbered board, with a hole wherever it is blank.
read-as-list-and-board = This was read as a list of squares and a numbered board of the same tour.
read-as-pgn = This was read as a chess game that starts from its FEN tag.
read-as-codechef = This was read in CodeChef's format.
read-as-json = This was read as JSON.
read-as-csv = This was read as a table of moves, in the order of their numbers.
read-as-records = This was read as one record for each step, in which the square is the part that moves as the piece does.
read-as-two-rows = This was read as all the rows on one line, and all the columns on the next.
read-as-turns = This was read as a list of all the squares, each with the turn on which it was reached.
read-as-joined-pairs = This was read as a list of squares, each as two joined numbers.
read-as-square-numbers = This was read as a list of squares, each as one number that counts along the rows.
# $format is one of the sentences above.
read-as-from-one = { $format } Rows and columns count from 1.
read-as-column-first = { $format } The column comes first.
read-as-column-first-from-one = { $format } The column comes first, and rows and columns count from 1.

## CodeChef's format

input-contest-differs =
    { $expected ->
        [case-count] The CodeChef format needs the number of cases here, but it has "{ $found }".
        [side] The CodeChef format needs the number of rows here, but it has "{ $found }".
        [row] The CodeChef format needs a row of . and O here, but it has "{ $found }".
        [move-count] The CodeChef format needs the number of moves here, but it has "{ $found }".
        [move] The CodeChef format needs a move like 2 1 R here, but it has "{ $found }".
        [direction] The CodeChef format needs L or R here, but it has "{ $found }".
       *[end] The CodeChef format needs nothing more here, but it has "{ $found }".
    }
input-contest-ends =
    { $expected ->
        [case-count] The CodeChef format needs the number of cases here, but the text ends.
        [side] The CodeChef format needs the number of rows here, but the text ends.
        [row] The CodeChef format needs a row of . and O here, but the text ends.
        [move-count] The CodeChef format needs the number of moves here, but the text ends.
        [move] The CodeChef format needs a move like 2 1 R here, but the text ends.
        [direction] The CodeChef format needs L or R here, but the text ends.
       *[end] The CodeChef format needs nothing more here, but the text ends.
    }
input-too-many-cases = An input can have at most { $limit } cases.
