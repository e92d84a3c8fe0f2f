### The page's words for the king.

## The King tab

king-name = King
# What a screen reader says of the square that it stands on.
king-piece = king
king-title = The king's program
king-task = Write a program that moves the king, then make it shorter.
king-tool-start = Start
king-tool-paint = Wall
king-star = Star
king-optimized = Optimized
king-route = REACH goes
king-route-straight = Straight
king-route-shortest = Diagonally
king-optimize = Optimize
king-find-loops = Find loops
king-apply = Apply
king-before =
    { $moves ->
        [one] Before: { $moves } move, dashed
       *[other] Before: { $moves } moves, dashed
    }
king-after =
    { $moves ->
        [one] After: { $moves } move
       *[other] After: { $moves } moves
    }
king-commands-before =
    { $commands ->
        [one] Before: { $commands } command
       *[other] Before: { $commands } commands
    }
king-commands-after =
    { $commands ->
        [one] After: { $commands } command
       *[other] After: { $commands } commands
    }
king-counted-diagonally = Both are counted with REACH going diagonally, so Apply switches to that.
king-switched-route = REACH now goes diagonally, which is what makes the moves fewer.
# A paragraph a line.
king-rules =
    A king stands on a chessboard, and a program moves it. The program starts with BEGIN and finishes with END, and each command ends with a semicolon. The king never turns, and it stops at a wall or at the edge.
    To optimize a program, you may replace two commands in a row, one up or down and one left or right, by a single REACH to the square where they end. A REACH is never joined to anything. Which pairs should you replace to leave the fewest moves?
    REACH can go diagonally, by the shortest way round any walls, or straight: along the row and then along the column. Anything after // or #, or between { "{" } and { "}" }, is a comment.
    Boardwalk adds loops, tests and procedures. The book by the program lists all the words.
king-source = From the Bulgarian National Olympiad in Informatics, 1991.

## Why?

king-why-idea = A command up or down, next to one left or right, can become one REACH that cuts the corner. No command can be in two pairs. So for each pair in turn we keep the better of two choices: leave it, or take it and add the best that does not overlap it.
king-why-table = The best saving, pair by pair
king-why-chosen = ✓ chosen
king-why-no-pairs = This program has no command up or down next to one left or right, so it has no pairs.
king-why-diagonally = These moves are counted with REACH going diagonally.
king-why-cut = These are the first { $shown } of { $all } pairs.
king-why-best = The table's choice
king-why-left-to-right = Greedy: take pairs from the top
king-why-largest-first = Greedy: take the biggest saving first
king-why-trap = Show a program where greedy loses
king-why-pair = Pair
king-why-saves = Saves
king-why-leave = Leave it
king-why-take = Take it
king-why-best-so-far = Best
king-why-cost-over =
    { $moves ->
        [one] { $moves } move, { $lost } too many
       *[other] { $moves } moves, { $lost } too many
    }

## Why these loops?

king-loops-idea = Cut the run into single moves, and price every stretch of them, the shortest first. A straight stretch costs 1 command. A stretch that is one part over and over costs 1 more than that part. Any stretch can also be split in two. Each keeps its cheapest way, so the whole run gets its cheapest too.
king-loops-table = The stretches that became loops
king-loops-moves = Moves
king-loops-times = Times
king-loops-looped = As a loop
king-loops-split = Best split
king-loops-stretch = { $first } to { $last }
king-loops-no-loops = No stretch of this run is cheaper as a loop.
king-loops-checked = The new program has been run, and makes the very same moves.

## Tasks

king-play = Visit the stars
king-play-aim =
    { $stars ->
        [1]
            { $reach ->
                [forbidden] Write a program that reaches the star in the fewest moves, without REACH.
                [straight] Write a program that reaches the star in the fewest moves. Here REACH goes straight, not diagonally.
               *[shortest] Write a program that reaches the star in the fewest moves.
            }
       *[other]
            { $reach ->
                [forbidden] Write a program that visits every star in the fewest moves, without REACH.
                [straight] Write a program that visits every star in the fewest moves. Here REACH goes straight, not diagonally.
               *[shortest] Write a program that visits every star in the fewest moves.
            }
    }
king-program-aim =
    { $boards ->
        [one]
            { $stars ->
                [1] Write a program that reaches the star.
               *[other] Write a program that visits every star.
            }
       *[other] Write one program that visits every star, on each of the { $boards } boards.
    }
king-play-short =
    { $stars ->
        [1] Get the star in the fewest moves.
       *[other] Collect every star in the fewest moves.
    }
king-play-how-to =
    { $stars ->
        [one]
            { $pointer ->
                [finger] Tap the star, or the arrows, and then tap Run.
               *[mouse] Click the star, or type a program.
            }
       *[other]
            { $pointer ->
                [finger] Tap the stars in the order that he should walk to them, then tap Run.
               *[mouse] Click the stars in the order that he should walk to them, or type a program.
            }
    }
king-stars-why =
    { $stars ->
        [1] Boardwalk spreads out from the king one move at a time, so the first way to meet the star is a shortest one. It is on the board now.
       *[other] The { $stars } stars can be collected in { $orders } orders. Boardwalk finds the shortest way between each two stars, and compares all the orders. None beats { $moves } moves. A best one is on the board now.
    }
king-place-stars = Change the stars
king-reach-allowed = REACH is allowed
king-substitute = Shorten it
king-substitute-aim = Choose which pairs of commands to replace by a REACH, to leave the fewest moves.
king-substitute-short = Join pairs of commands, to leave the fewest moves.
king-commands = The commands
king-join = Join { $first } and { $second }
king-paste-aim = Give every square that this program visits, or the program made as short as it can be.
king-add-task = Add a King task
king-lesson = Programs, and why the greedy choice fails.
