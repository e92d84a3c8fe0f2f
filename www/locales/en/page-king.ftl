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
king-program = Program
king-optimized = Optimized
king-placeholder = BEGIN FORWARD 2; END
king-insert = Add a command
king-forward-meaning = moves up the board
king-backward-meaning = moves down the board
king-to-left-meaning = moves toward column A
king-to-right-meaning = moves away from column A
king-reach-meaning = walks to that square
king-route = REACH goes
king-route-straight = Straight
king-route-shortest = Diagonally
king-optimize = Optimize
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
king-counted-diagonally = Both are counted with REACH going diagonally, so Apply switches to that.
king-switched-route = REACH now goes diagonally, which is how the moves are saved.
king-fix-change = Change to { $text }
king-fix-remove = Remove it
king-fix-line = Fix line { $line }: { $text }
king-fix-line-remove = Fix line { $line }: remove it
# A paragraph a line.
king-rules =
    A king stands on a chessboard, and a program moves it. The program starts with BEGIN and finishes with END, and each command ends with a semicolon. The king never turns, and it stops at a wall or at the edge.
    To optimize a program, you may replace two commands in a row, one up or down and one left or right, by a single REACH to the square where they end. A REACH is never joined to anything. Which pairs should you replace to leave the fewest moves?
    REACH can go diagonally, by the shortest way round any walls, or straight: along the row and then along the column. Anything after // or #, or between { "{" } and { "}" }, is a comment.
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
king-play-how-to = Type a command, or press one of the buttons under the program.
king-place-stars = Click squares to add or remove stars.
king-reach-allowed = REACH is allowed
king-substitute = Shorten it
king-substitute-aim = Choose which pairs of commands to replace by a REACH, to leave the fewest moves.
king-commands = The commands
king-join = Join { $first } and { $second }
king-paste-aim = Give every square that this program visits, or the program made as short as it can be.
king-add-task = Add a King task
king-lesson = Programs, and why the greedy choice fails.
