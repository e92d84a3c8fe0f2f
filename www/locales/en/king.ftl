### The king and his programs.

## Commands, as a program has them

king-forward = FORWARD
king-backward = BACKWARD
king-to-right = TORIGHT
king-to-left = TOLEFT
king-walk = { $direction } { $count }
king-reach = REACH { $square }

## Mistakes in a program's text

king-too-many-commands = A program can have at most { $limit } commands.
king-no-program = There is no program here. Try BEGIN FORWARD 2; END
king-misspelled-word = The king does not know "{ $word }". Did you mean { $suggestion }?
king-unknown-word = The king does not know "{ $word }". His commands are FORWARD, BACKWARD, TORIGHT, TOLEFT and REACH. If this is a comment, put // in front of it.
king-control-word = The king's language has no "{ $word }": no loops, choices or procedures. Write out each command.
king-unexpected = "{ $text }" does not belong here. A command is one word and then one whole number or one square.
king-missing-count = { $direction } needs a number of moves, in digits, as in { $direction } 2.
king-negative-count = A number of moves cannot be negative. To go the other way, write { $action }.
king-not-a-whole-number = Write the number of moves as a whole number with no point or comma, not { $text }.
king-count-too-large = This number is too large. A program can make at most { $limit } moves.
king-missing-square = REACH needs a square, as in REACH E4.
king-no-such-square = { $text } is not a square of this { $size } board. Its squares go from A1 to { $top_right }, or from 0,0 to { $bottom_right }.
king-unclosed-comment = This starts a comment that has no end of its own. Close it with { $close }.
king-commands-in-braces = Braces make a comment, so the king would skip every command here. Remove the braces, or use // if it really is a comment.
king-misplaced-begin = BEGIN comes only once, before the first command.
king-missing-end = The program has a BEGIN, so it needs an END.
king-after-end = This comes after END, so the king would never do it. Move END to the very end.

## Runs. $action is a command, and $last the king's last square.

king-ran =
    { $moves ->
        [one] The king makes { $moves } move.
       *[other] The king makes { $moves } moves.
    }
king-off-board = { $action } would take the king off the board. He stops on { $last }.
king-hits-wall = { $action } would take the king into the wall on { $wall }. He stops on { $last }.
king-no-route = { $action } cannot arrive: walls block every way. The king stays on { $last }.
king-too-many-moves = A program can make at most { $limit } moves, and { $action } would pass that. The king stops on { $last }.
king-too-much-routing = Finding routes round these walls means looking at more than { $limit } squares, so Boardwalk gave up at { $action }, on { $last }. Try fewer or shorter walks.
king-out-of-time = Time ran out at { $action }, with the king on { $last }.

## Optimizing

king-no-saving =
    { $moves ->
        [one] No substitution saves a move, so it stays at { $moves } move.
       *[other] No substitution saves a move, so it stays at { $moves } moves.
    }
king-saving =
    { $saved ->
        [one] This saves { $saved } move: { $after } instead of { $before }.
       *[other] This saves { $saved } moves: { $after } instead of { $before }.
    }
king-no-diagonal-saving =
    { $straight ->
        [one] No substitution saves a move. The king makes { $straight } move, and would make { $diagonal } if REACH went diagonally.
       *[other] No substitution saves a move. The king makes { $straight } moves, and would make { $diagonal } if REACH went diagonally.
    }
king-diagonal-saving =
    { $saved ->
        [one] With REACH going diagonally, this saves { $saved } move: { $after } instead of { $before }. Going straight, the king now makes { $straight }.
       *[other] With REACH going diagonally, this saves { $saved } moves: { $after } instead of { $before }. Going straight, the king now makes { $straight }.
    }
king-failed-check = Boardwalk's answer did not pass its own check, so it is not shown. That is a mistake in Boardwalk, not in your program.
king-not-a-pair = A REACH can replace only two commands that stand side by side, where one goes up or down and the other goes left or right.
king-pairs-overlap = Command { $command } is in two pairs. It can be replaced only once.

## Checking a path. $command is the number of the command $action.

king-original-stops = The program itself does not finish. { $reason }
king-right-path =
    { $moves ->
        [one] This path follows the program, in { $moves } move.
       *[other] This path follows the program, in { $moves } moves.
    }
king-wrong-start =
    { $from_one ->
        [yes] The list starts on { $found }. It should start with the king's own square, { $start }. If you give rows and columns, count them from 0.
       *[no] The list starts on { $found }. It should start with the king's own square, { $start }.
    }
king-not-a-move = Move { $step }, from { $from } to { $to }, is not a king's move. He goes one square at a time.
king-onto-wall = Move { $step }, from { $from } to { $to }, walks into a wall.
king-wrong-way = Move { $step }, from { $from } to { $to }, does not follow command { $command }, { $action }.
king-extra-move = Move { $step }, from { $from } to { $to }, comes after the program has ended.
king-path-ends-early =
    { $moves ->
        [one] The list ends after { $moves } move, before the king has finished command { $command }, { $action }.
       *[other] The list ends after { $moves } moves, before the king has finished command { $command }, { $action }.
    }

## Checking an optimized program

king-best-program =
    { $moves ->
        [one] This program takes { $moves } move, and no substitutions give fewer.
       *[other] This program takes { $moves } moves, and no substitutions give fewer.
    }
king-longer-program =
    { $moves ->
        [one] This program is allowed, but it takes { $moves } move. The best takes { $minimum }.
       *[other] This program is allowed, but it takes { $moves } moves. The best takes { $minimum }.
    }
king-command-changed = { $found } stands in place of command { $command }, { $action }. A command must be kept, or replaced in a pair.
king-no-pair-here = A REACH cannot replace command { $command }, { $action }. It replaces exactly two commands: one that goes up or down, and one that goes left or right.
king-wrong-target = Commands { $command } and { $next } end on { $end }, not { $found }.
king-extra-command = { $found } comes after the original has ended.
king-program-ends-early = This program ends too soon, with nothing for command { $command }, { $action }.

## Tasks

king-generated = Seed { $seed } gives this { $size } puzzle, with the king starting on { $start }.
king-no-stars = Put a star on at least one square, for the king to visit.
king-star-out-of-reach = The walls keep the king from the star on { $square }.
king-task-mistake = The task's program has a mistake. { $reason }
king-task-stops = The task's program does not run to its end. { $reason }
king-reach-forbidden = REACH is not allowed in this task. Use FORWARD, BACKWARD, TORIGHT and TOLEFT.
king-stars-left = The king has still to visit { $squares }.
king-stars-visited-slowly =
    { $moves ->
        [one] The king visits every star in { $moves } move, but it can be done in { $best }.
       *[other] The king visits every star in { $moves } moves, but it can be done in { $best }.
    }
king-stars-visited =
    { $moves ->
        [one] Correct: the king visits every star in { $moves } move, and no program takes fewer.
       *[other] Correct: the king visits every star in { $moves } moves, and no program takes fewer.
    }
king-more-to-save =
    { $moves ->
        [one] The program now takes { $moves } move, and another pair can save more.
       *[other] The program now takes { $moves } moves, and another pair can save more.
    }

## Hints. With $instead, the advice comes after going back.

king-wrong-command = It went wrong at { $action }, on line { $line }. Everything before that is fine.
king-wrong-pair-on-line = It went wrong when you replaced { $first } and { $second }, on line { $line } of the given program. That pair is in the way of a better choice.
king-wrong-pair = It went wrong when you replaced commands { $command } and { $next } ({ $first } and { $second }). That pair is in the way of a better choice.
king-good-star =
    { $instead ->
        [yes] Go back, and take the shortest way from { $from } to the star on { $to }.
       *[no] Next, take the shortest way from { $from } to the star on { $to }.
    }
king-good-pair-on-line =
    { $instead ->
        [yes] Go back, and replace { $first } and { $second }, on line { $line } of the given program.
       *[no] Next, replace { $first } and { $second }, on line { $line } of the given program.
    }
king-good-pair =
    { $instead ->
        [yes] Go back, and replace commands { $command } and { $next } ({ $first } and { $second }).
       *[no] Next, replace commands { $command } and { $next } ({ $first } and { $second }).
    }
