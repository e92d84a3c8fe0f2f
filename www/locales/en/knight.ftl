### The knight's tour.

## Answers

knight-tour =
    { $closed ->
        [yes]
            { $squares ->
                [one] A closed tour of { $squares } square.
               *[other] A closed tour of { $squares } squares.
            }
       *[no]
            { $squares ->
                [one] A tour of { $squares } square.
               *[other] A tour of { $squares } squares.
            }
    }
knight-tour-found =
    { $closed ->
        [yes]
            A closed tour of { $squares ->
                [one] { $squares } square
               *[other] { $squares } squares
            }, found after { $placements ->
                [one] { $placements } placement
               *[other] { $placements } placements
            }.
       *[no]
            A tour of { $squares ->
                [one] { $squares } square
               *[other] { $squares } squares
            }, found after { $placements ->
                [one] { $placements } placement
               *[other] { $placements } placements
            }.
    }
knight-tours =
    { $count ->
        [one] { $count } tour.
       *[other] { $count } tours.
    }
knight-closed-tours =
    { $count ->
        [one] { $count } closed tour.
       *[other] { $count } closed tours.
    }
knight-solvable = There is a tour. Solve shows one.
knight-no-tour = There is no tour. { $reason }
knight-program-tour =
    { $placements ->
        [one] The program makes a whole tour, with { $placements } placement.
       *[other] The program makes a whole tour, with { $placements } placements.
    }
knight-program-no-tour =
    { $placements ->
        [one] The program ends with { $visited } of the { $total } squares visited, after { $placements } placement.
       *[other] The program ends with { $visited } of the { $total } squares visited, after { $placements } placements.
    }
knight-stuck-at-end = Warnsdorff's rule visited every square but ended on the wrong one. That alone does not show whether there is a tour.
knight-stuck =
    { $total ->
        [one] Warnsdorff's rule got stuck after { $visited } of { $total } square. That alone does not show whether there is a tour.
       *[other] Warnsdorff's rule got stuck after { $visited } of { $total } squares. That alone does not show whether there is a tour.
    }
knight-failed-check = Boardwalk's own answer failed its check. That is our bug, not your mistake.

## Estimates. Each of $tours, $low and $high is a rounded number, or knight-huge-number.

knight-estimate =
    { $closed ->
        [yes] An estimate: about { $tours } closed tours. We are 95% sure that the true number is between { $low } and { $high }.
       *[no] An estimate: about { $tours } tours. We are 95% sure that the true number is between { $low } and { $high }.
    }
knight-estimate-rough =
    { $closed ->
        [yes] A very rough estimate: about { $tours } closed tours. The samples are too few or too different to say more than that the true number is between { $low } and { $high }, with 95% certainty.
       *[no] A very rough estimate: about { $tours } tours. The samples are too few or too different to say more than that the true number is between { $low } and { $high }, with 95% certainty.
    }
knight-estimate-whole =
    { $closed ->
        [yes] The estimate of the closed tours is { $tours }. Nothing was left to chance, so only rounding can make it differ from the true number.
       *[no] The estimate of the tours is { $tours }. Nothing was left to chance, so only rounding can make it differ from the true number.
    }
# A number too long to write out, such as 1.96 × 10³⁰, with no-break spaces. $power is in raised digits.
knight-huge-number = { $units }.{ $decimals } × 10{ $power }
knight-no-tour-sampled = No sample has finished a tour, so there is no estimate. That alone does not show whether there is a tour.
knight-too-large-to-sample = This board is too large. An estimate needs one of at most { $most } free squares.
knight-sample-shown = Here is a real sample, with room for only { $room } half-built tours. The board shows one that it finished.
knight-sample-no-draws = That tour was never in danger of being thrown away, so it stands only for itself.
knight-sample-draws =
    { $draws ->
        [one] That tour was in danger in { $draws } draw. Its luck in that draw is what it stands for: about { $tours }.
       *[other] That tour was in danger in { $draws } draws, and was kept every time. Multiply its luck in all of them, and it stands for about { $tours } tours.
    }
knight-sample-both-ways = Each tour can also be walked backward, so the sum is doubled.
knight-sample-total =
    { $finished ->
        [one] The sample finished { $finished } tour, which makes its guess about { $tours }.
       *[other] The sample finished { $finished } tours. Adding up what they stand for makes its guess about { $tours }.
    }
knight-sample-none = Here a sample has to be large to finish a tour, so there is no small one to show.

## Why there is no tour. With $many, there are too many squares to name, and $squares is the first.

knight-too-few-squares = A closed tour needs at least 4 squares, and this board has only { $total }.
knight-end-visited = The tour must end on { $square }, but the knight has already landed there.
knight-broken-path = The path so far breaks the rules at { $square }.
knight-colours =
    { $closed ->
        [yes] Every jump changes colour, so a closed tour needs as many squares of { $start }'s colour as of the other, but there are { $same } and { $other }.
       *[no] Every jump changes colour, so the knight needs as many squares of { $start }'s colour as of the other (or one more), but there are { $same } and { $other }.
    }
knight-end-colour =
    { $jumps ->
        [one] Every jump changes colour, so { $jumps } jump from { $start } cannot end on the colour of { $end }.
       *[other] Every jump changes colour, so { $jumps } jumps from { $start } cannot end on the colour of { $end }.
    }
knight-unreachable =
    { $others ->
        [0] No jumps lead from { $start } to { $square }.
        [one] No jumps lead from { $start } to { $square }, or to { $others } other square.
       *[other] No jumps lead from { $start } to { $square }, or to { $others } other squares.
    }
knight-dead-ends-one-end =
    { $many ->
        [yes] { $count } squares (such as { $squares }) are dead ends with only one jump in or out, and the knight can finish on only one of them.
       *[no]
            { $count ->
                [one] { $squares } is a dead end with only one jump in or out, and the knight can finish on only one square.
               *[other] { $squares } are dead ends with only one jump in or out, and the knight can finish on only one of them.
            }
    }
knight-dead-ends-colour =
    { $many ->
        [yes] { $count } squares (such as { $squares }) are dead ends with only one jump in or out, but the last square must have the other colour.
       *[no]
            { $count ->
                [one] { $squares } is a dead end with only one jump in or out, but the last square must have the other colour.
               *[other] { $squares } are dead ends with only one jump in or out, but the last square must have the other colour.
            }
    }
knight-dead-ends-given-end =
    { $many ->
        [yes] { $count } squares (such as { $squares }) are dead ends with only one jump in or out, but the knight has to finish somewhere else.
       *[no]
            { $count ->
                [one] { $squares } is a dead end with only one jump in or out, but the knight has to finish somewhere else.
               *[other] { $squares } are dead ends with only one jump in or out, but the knight has to finish somewhere else.
            }
    }
knight-dead-ends-closed =
    { $many ->
        [yes] { $count } squares (such as { $squares }) are dead ends with only one jump in or out, but a closed tour needs two at every square.
       *[no]
            { $count ->
                [one] { $squares } is a dead end with only one jump in or out, but a closed tour needs two at every square.
               *[other] { $squares } are dead ends with only one jump in or out, but a closed tour needs two at every square.
            }
    }
knight-early-loop =
    { $length ->
        [one] The forced jumps form a loop of { $length } square through { $square }, and shut out the rest.
       *[other] The forced jumps form a loop of { $length } squares through { $square }, and shut out the rest.
    }
knight-early-loop-given-last =
    { $length ->
        [one] The knight can only finish on { $last }, so the forced jumps form a loop of { $length } square through { $square }, and shut out the rest.
       *[other] The knight can only finish on { $last }, so the forced jumps form a loop of { $length } squares through { $square }, and shut out the rest.
    }
knight-early-end =
    { $length ->
        [one] The forced jumps bring the knight to its last square, { $square }, after only { $length } square.
       *[other] The forced jumps bring the knight to its last square, { $square }, after only { $length } squares.
    }
knight-stranded = The forced jumps use up the squares around { $square }, and leave it too few ways in and out.
knight-stranded-given-last = The knight can only finish on { $last }, so the forced jumps use up the squares around { $square }, and leave it too few ways in and out.
knight-pieces =
    { $many ->
        [yes]
            { $most ->
                [one] Without { $count } squares (such as { $squares }) the board falls into { $pieces } pieces, and a knight that lands on each of those squares only once can visit at most { $most } piece.
               *[other] Without { $count } squares (such as { $squares }) the board falls into { $pieces } pieces, and a knight that lands on each of those squares only once can visit at most { $most } pieces.
            }
       *[no]
            Without { $squares } the board falls into { $pieces } pieces, and a knight that lands on { $count ->
                [one] that square
               *[other] each of those squares
            } only once can visit at most { $most ->
                [one] { $most } piece
               *[other] { $most } pieces
            }.
    }
knight-crowded =
    The { $count ->
        [one] { $count } marked square needs
       *[other] { $count } marked squares need
    } { $needed ->
        [one] { $needed } jump
       *[other] { $needed } jumps
    } between them, but the squares around them have room for only { $offered }.
knight-exhausted = Every possibility was tried, and none is a tour.
knight-cases =
    { $cases ->
        [one] Either the jump between { $one } and { $other } is made or it is not. Asking like that gives { $cases } case, and it goes wrong.
       *[other] Either the jump between { $one } and { $other } is made or it is not. Asking like that gives { $cases } cases, and every one goes wrong.
    }
knight-supposed =
    { $made ->
        [yes] Suppose that the jump between { $one } and { $other } is made.
       *[no] Suppose that the jump between { $one } and { $other } is not made.
    }

## How to read the picture

knight-key-checked = A separate checker has gone over this tour: every move is a knight's jump, and every square is visited exactly once.
knight-key-rings = The ringed squares are the ones that cause the trouble.
knight-key-cases = A tour would have to fit one of the cases, and a separate checker has gone over them all. A wide band is a jump that we suppose is made, and a dashed line one that we suppose is not. Rings show the trouble.
knight-key-groups = Squares with the same number belong together. Count them to check the reason.
knight-key-pieces = Each ringed square can join two pieces, so the knight can visit one piece more than there are rings. It visits one fewer in a closed tour, and one fewer for each end of an open tour that is on a ring.
knight-key-last-square = The last square needs only one jump. Every jump changes colour, so we know which colour it has, and a square of that colour may not need both of its jumps.
knight-key-forced-jumps = The thin lines are forced jumps. A square that has only two jumps must use both, one to come in and one to leave, and that rules out other jumps in turn.

## Checking a tour

knight-number-repeated = The number { $number } stands on both { $first } and { $second }.
knight-number-skipped = No square has the number { $number }, though { $square } has { $next }.
knight-not-fewest-onward = Move { $step }, from { $from } to { $to }, breaks Warnsdorff's rule. Onward jumps from { $to }: { $onward }. From { $better }: only { $fewest }.
knight-not-first-tour = Move { $step } goes from { $from } to { $to }, but the first tour that backtracking finds goes to { $expected }.
knight-honest-dead-end = Correct: every jump follows Warnsdorff's rule, until the knight is stuck on square { $visited } of { $total }.
knight-method-fit = It can be solved: the method's own path ends on move { $squares }.
# The next four messages make $counts, such as "63 correct, 1 unfinished".
knight-count-correct = { $count } correct
knight-count-unfinished = { $count } unfinished
knight-count-illegal = { $count } illegal
knight-counts = { $first }, { $second }
knight-several = There are { $tours } tours here: { $counts }.
knight-several-with-fault = There are { $tours } tours here: { $counts }. Look at tour { $number }. { $reason }
knight-one-square = Correct: one square is a whole tour.
knight-complete =
    { $closed ->
        [yes] Correct: the knight visits all { $total } squares once, and can jump back to the start.
       *[no] Correct: the knight visits all { $total } squares once.
    }
knight-unfinished =
    { $total ->
        [one] No rule is broken, but the knight has visited only { $visited } of { $total } square.
       *[other] No rule is broken, but the knight has visited only { $visited } of { $total } squares.
    }
knight-wrong-start = The tour must start on { $expected }, not on { $square }.
knight-off-board = Move { $step } is off the board.
knight-on-hole = Move { $step } lands on { $square }, which is a hole.
knight-not-a-jump = Move { $step } goes from { $from } to { $to }, which is not a knight's jump.
knight-revisited = Move { $step } lands on { $square }, where the knight already stood at move { $first }.
knight-wrong-end = The tour must end on { $expected }, not on { $square }.
knight-not-closed = Every square is visited, but no new jump leads from { $last } back to { $first } to close the tour.

## Tasks and hints

knight-so-far = { $visited } of { $total } squares.
knight-no-jump-left = The knight is stuck, at { $visited } of { $total } squares. Undo some jumps, and try another way.
knight-wrong-finish = The knight has been everywhere, but has not finished where he should. Undo some jumps, and try another way.
knight-generated = Seed { $seed } gives this { $size } puzzle, with the knight starting on { $start }.
knight-fit =
    { $squares ->
        [one] It can be solved, by a tour of { $squares } square.
       *[other] It can be solved, by a tour of { $squares } squares.
    }
knight-on-track = So far, so good: the tour can still be finished.
knight-tour-lost = The tour cannot be finished from here. { $reason }
