### The page's words for the knight.

## The Knight tab

knight-name = Knight
# What a screen reader says of the square that it stands on.
knight-piece = knight
knight-title = The knight's tour
knight-task = Jump the knight onto every square exactly once.
knight-tool-start = Start
knight-tool-paint = Hole
knight-tool-end = End
knight-closed = Finish one jump from the start
knight-method-auto = Automatic
knight-method-backtrack = Backtrack
knight-method-pruned = Pruned
knight-method-warnsdorff = Warnsdorff
knight-method-program = My program
knight-method-idea-program = Your program moves the knight, and the path that it leaves is checked like any other. Each JUMP is one placement. Under Explore, you can race it against the other methods and try it from every square.
knight-start-from = Start from
knight-program-name =
    { $name ->
        [random] A random walk
        [warnsdorff] Warnsdorff's rule
        [lookAhead] Warnsdorff, looking ahead
        [backtrack] Backtracking
        [deadEnds] Backtracking with dead ends
        [count] Counting tours
       *[fixed] Fixed jumps
    }
knight-program-replaced = Undo brings your own program back.
knight-method-idea-auto = Automatic looks first for a simple reason why no tour can exist. If there is none, it builds a tour from smaller loops.
knight-method-idea-backtrack = Backtrack always tries the lowest-numbered jump that it has not tried yet. When the knight is stuck, it takes back the last jump and tries the next.
knight-method-idea-pruned = Pruned tries the jumps in the same order as Backtrack, so it finds the same tour. But it turns back as soon as the squares that are left have too many dead ends.
knight-method-idea-warnsdorff = Warnsdorff always jumps to the square with the fewest jumps onward, so that awkward squares are not left till last. It never takes a jump back, so it can get stuck.
knight-drags-on = This method may search for hours. Automatic is just as exact, and far quicker.
knight-use-automatic = Solve with Automatic
knight-jump-numbers = Jumps
knight-jumps = The knight's jumps.
# What a screen reader says of one of the numbered jumps.
knight-jump =
    { $toward ->
        [up-left] { $number }: { $rows } up, { $columns } left.
        [up-right] { $number }: { $rows } up, { $columns } right.
        [down-left] { $number }: { $rows } down, { $columns } left.
       *[down-right] { $number }: { $rows } down, { $columns } right.
    }
knight-placements-so-far =
    { $count ->
        [one] { $count } placement so far
       *[other] { $count } placements so far
    }
# A paragraph a line.
knight-rules =
    A knight jumps two squares one way and one square sideways. Starting where it stands, can it land on every square exactly once? That is called a tour. It may jump over holes, but not land in them.
    A tour is closed if its last square is one jump from its first, so that the knight could go round again.
    The eight jumps are numbered from 0 to 7. A tour is written in two ways: as the board with its squares numbered in order, and as a table of move, row and column.
knight-source = The exercise is from Deitel's textbook C How to Program.
knight-case-number = Case { $number } of { $cases }
knight-case-previous = Previous case
knight-case-next = Next case

## Explore

knight-explore-view-watch = Watch
knight-explore-view-compare = Compare
knight-explore-view-starts = Every start
knight-explore-view-walks = Random
knight-explore-view-count = Count
knight-explore-watched = Watch it think
knight-watched-program = The program being watched
knight-watch-how-to = Use the player under the board. It goes backward too.
knight-watch-no-flag = This program does not know of the flag. The method Warnsdorff saves it for last.
knight-explore-placements = Placements
knight-explore-back-ups = Back-ups
knight-explore-reached = Squares now
knight-explore-onward = The small number on an empty square counts the jumps onward from it.
knight-explore-compare = The work that each method does on this board. A bar grows by the same step for every ten times the work.
knight-explore-disproved = There is no tour from this start, so no search can find one, however long it runs.
knight-explore-every-start-by = From every square, by
knight-explore-heat-key = The result above is for the start square alone. Here each square shows the placements made from that start: darker is more. A cross means that no tour was found.
knight-explore-walks = Walks
knight-explore-histogram = Squares visited before getting stuck
knight-explore-flag-last = The knight saves the flag for last.
knight-explore-from-start = Only tours from the start square
knight-explore-to-flag = Only the tours that end on the flag are counted.
knight-explore-counting = The tours are counted without being listed. The work grows fast with the shorter side of the board, so a small or narrow board gets an exact count, and any other an estimate.
knight-estimate-stopped = You stopped it after { $taken } of { $wanted } samples.
knight-estimate-samples = Samples: { $taken } of { $wanted }. More samples narrow the range.
knight-estimate-below = −10%
knight-estimate-middle = the estimate
knight-estimate-above = +10%
knight-estimate-go-on = Go on
knight-count-exactly = Try to count exactly
knight-counting-exactly = Boardwalk is trying to count them exactly too.
knight-too-many-to-count = There is not enough memory to count these tours exactly.
knight-estimate-why = Why does sampling work?
# A paragraph a line.
knight-estimate-idea =
    To guess the beans in a huge jar, you could keep just 1 bean in 10, and let each that you keep stand for 10. Still too many? Do it again, and each stands for 100. Soon they are few enough to count.
    Boardwalk does that with tours. It goes over the board square by square, trying every way to choose that square's jumps. When it holds too many half-built tours, it draws lots and throws some away. One that is kept with a chance of 1 in 3 has had a luck of 3, and stands for 3 times as many from then on. Those that look promising get better chances.
knight-estimate-fair = One sample may be too high or too low, but on average it is exactly right. The estimate is the average of many larger samples. The closer they are to one another, the narrower the range, and 19 times in 20 the true number is inside it.
knight-sample-luck = The tour's luck in each draw
knight-sample-draw = × { NUMBER($luck, maximumSignificantDigits: 3) } at { $square }
knight-sample-more-draws = and { $more } more
knight-watch-found = It found a tour.
knight-watch-exhausted = It tried everything, and there is no tour.
knight-watch-stuck = It is stuck. That alone does not show whether there is a tour.
knight-watch-hopeless = It is stuck, as any method would be: there is no tour.
knight-trial =
    { $status ->
        [found]
            { $placements ->
                [one] { $placements } placement
               *[other] { $placements } placements
            }, { $backUps ->
                [one] { $backUps } back-up
               *[other] { $backUps } back-ups
            }: a tour
        [exhausted]
            { $placements ->
                [one] { $placements } placement
               *[other] { $placements } placements
            }, { $backUps ->
                [one] { $backUps } back-up
               *[other] { $backUps } back-ups
            }: no tour exists
        [stuck]
            { $placements ->
                [one] { $placements } placement
               *[other] { $placements } placements
            }, { $backUps ->
                [one] { $backUps } back-up
               *[other] { $backUps } back-ups
            }: stuck at { $reached ->
                [one] { $reached } square
               *[other] { $reached } squares
            }
       *[running]
            { $placements ->
                [one] { $placements } placement
               *[other] { $placements } placements
            }, { $backUps ->
                [one] { $backUps } back-up
               *[other] { $backUps } back-ups
            }: still searching
    }
knight-trial-mistake =
    { $placements ->
        [one] { $placements } placement: stopped by a mistake on line { $line }
       *[other] { $placements } placements: stopped by a mistake on line { $line }
    }
knight-starts-mistakes =
    { $mistakes ->
        [one] From { $square } it is stopped by a mistake on line { $line }.
       *[other] From { $mistakes } squares it is stopped by a mistake: from { $square }, on line { $line }.
    }
knight-starts-found =
    { $starts ->
        [one] It finds a tour from { $found } of { $starts } square.
       *[other] It finds a tour from { $found } of { $starts } squares.
    }
knight-starts-impossible = From { $impossible } of the squares there is no tour at all.
knight-starts-stuck =
    { $reached ->
        [one] From { $square } it sticks at { $reached } square.
       *[other] From { $square } it sticks at { $reached } squares.
    }
knight-starts-unfinished = From { $unfinished } of the squares it has no answer after { $most } placements.
knight-starts-out-of-steps = From { $unfinished } of the squares it has no answer after { $most } steps.
knight-walked =
    { $tours ->
        [0] Jumping at random, the knight visits { NUMBER($mean, minimumFractionDigits: 1, maximumFractionDigits: 1) } squares on average, and never finishes a tour.
        [one] Jumping at random, the knight visits { NUMBER($mean, minimumFractionDigits: 1, maximumFractionDigits: 1) } squares on average, and finishes { $tours } tour.
       *[other] Jumping at random, the knight visits { NUMBER($mean, minimumFractionDigits: 1, maximumFractionDigits: 1) } squares on average, and finishes { $tours } tours.
    }
knight-longest-walk =
    { $longest ->
        [one] The board shows the longest walk: { $longest } square.
       *[other] The board shows the longest walk: { $longest } squares.
    }
knight-walks-of-length =
    { $length ->
        [one] { $length } square
       *[other] { $length } squares
    }: { $walks ->
        [one] { $walks } walk
       *[other] { $walks } walks
    }

## Tasks

knight-play = Jump the knight
knight-play-aim =
    { $finish ->
        [closed] Land on every square exactly once, finishing one jump from the start.
        [flag] Land on every square exactly once, finishing on the flag.
       *[anywhere] Land on every square exactly once.
    }
knight-program-aim =
    { $boards ->
        [one]
            { $finish ->
                [closed] Write a program that lands on every square exactly once, finishing one jump from the start.
                [flag] Write a program that lands on every square exactly once, finishing on the flag.
               *[anywhere] Write a program that lands on every square exactly once.
            }
       *[other] Write one program that makes a whole tour, on each of the { $boards } boards.
    }
knight-play-how-to =
    { $pointer ->
        [finger] Tap a square with a dot to jump there.
       *[mouse] Click a square with a dot to jump there.
    }
knight-play-why =
    { $finish ->
        [anywhere] A tour lands on every square once, so all tours are equally long, and yours is as good as any. A good way to find one: look for the squares with the fewest ways in, and do not leave them for too long. A square with only one way in has to come last.
       *[other] A tour lands on every square once, so all tours are equally long, and yours is as good as any. A good way to find one: keep a way open to the finish, and visit the squares with the fewest ways in early.
    }
knight-paste-aim =
    { $finish ->
        [closed] Give a tour that lands on every square exactly once, finishing one jump from the start.
        [flag] Give a tour that lands on every square exactly once, finishing on the flag.
       *[anywhere] Give a tour that lands on every square exactly once.
    }
knight-paste-warnsdorff = Paste Warnsdorff's path
knight-paste-warnsdorff-aim =
    { $finish ->
        [closed] Give a path that always jumps to a square with the fewest onward jumps. It may get stuck, but a whole tour must finish one jump from the start.
        [flag] Give a path that always jumps to a square with the fewest onward jumps, and saves the flag for last. It may get stuck.
       *[anywhere] Give a path that always jumps to a square with the fewest onward jumps. It may get stuck.
    }
knight-paste-backtrack = Paste backtracking's first tour
knight-paste-backtrack-aim =
    { $finish ->
        [closed] Give the first tour finishing one jump from the start that backtracking finds, when it tries moves 0 to 7 in order.
        [flag] Give the first tour finishing on the flag that backtracking finds, when it tries moves 0 to 7 in order.
       *[anywhere] Give the first tour that backtracking finds, when it tries moves 0 to 7 in order.
    }
knight-paste-sample = A numbered board, or a list of squares
knight-best-answer =
    { $squares ->
        [one] A best answer visits all { $squares } square.
       *[other] A best answer visits all { $squares } squares.
    }
knight-on-paper = Number the squares in order.
knight-add-task = Add a Knight task
knight-lesson = Backtracking, Warnsdorff's rule and colour arguments.
