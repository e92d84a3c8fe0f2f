### The king and his programs.

## Runs

king-ran =
    { $moves ->
        [one] The king makes { $moves } move.
       *[other] The king makes { $moves } moves.
    }
king-ran-stars =
    { $left ->
        [0] { king-ran } He visits every star.
        [one] { king-ran } He misses { $left } star.
       *[other] { king-ran } He misses { $left } stars.
    }

## Optimizing

king-no-saving =
    { $moves ->
        [one] That's already the shortest! It takes { $moves } move.
       *[other] That's already the shortest! It takes { $moves } moves.
    }
king-saving =
    { $saved ->
        [one] This saves { $saved } move: { $after } instead of { $before }.
       *[other] This saves { $saved } moves: { $after } instead of { $before }.
    }
king-no-diagonal-saving =
    { $straight ->
        [one] No pair of commands saves a move. The king makes { $straight } move, and would make { $diagonal } if REACH went diagonally.
       *[other] No pair of commands saves a move. The king makes { $straight } moves, and would make { $diagonal } if REACH went diagonally.
    }
king-diagonal-saving =
    { $saved ->
        [one] With REACH going diagonally, this saves { $saved } move: { $after } instead of { $before }. Going straight, the king now makes { $straight }.
       *[other] With REACH going diagonally, this saves { $saved } moves: { $after } instead of { $before }. Going straight, the king now makes { $straight }.
    }
# $sentence is the optimizer's result.
king-written-out =
    { $commands ->
        [one] The run is first written out as { $commands } plain command. { $sentence }
       *[other] The run is first written out as { $commands } plain commands. { $sentence }
    }
king-not-a-pair = A REACH can replace only two commands that stand side by side, where one goes up or down and the other goes left or right.
king-pairs-overlap = Command { $command } is in two pairs. It can be replaced only once.

## Finding loops

king-loops-found =
    { $after ->
        [one] The same moves take { $after } command instead of { $before }.
       *[other] The same moves take { $after } commands instead of { $before }.
    }
king-loops-none =
    { $after ->
        [one] No loops make this shorter than its { $after } command.
       *[other] No loops make this shorter than its { $after } commands.
    }
king-loops-longer = With only walks and REPEAT, the same moves take { $after } commands. This program has only { $before }.
king-loops-too-long = Find loops takes a run of up to { $limit } moves, and this one is longer. A REACH counts as at least one.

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
        [one] That's the shortest! This program takes { $moves } move.
       *[other] That's the shortest! This program takes { $moves } moves.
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
        [one] That's the shortest! The king visits every star in { $moves } move.
       *[other] That's the shortest! The king visits every star in { $moves } moves.
    }
king-every-star =
    { $moves ->
        [one] The king visits every star, in { $moves } move.
       *[other] The king visits every star, in { $moves } moves.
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
king-mistake-pair = They took commands { $command } and { $next } as a pair.
king-mistake-command = They went { $action } from { $square }.
king-use-loops =
    { $commands ->
        [one] Look for moves that repeat. The same moves on this board can be made with { $commands } command.
       *[other] Look for moves that repeat. The same moves on this board can be made with { $commands } commands.
    }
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
