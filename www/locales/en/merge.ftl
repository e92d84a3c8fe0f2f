### Merging black squares.

## Answers

merge-nothing-moves = No square can move, so the game takes 0 moves.
merge-shortest =
    { $moves ->
        [one] The shortest game takes { $moves } move.
       *[other] The shortest game takes { $moves } moves.
    }
merge-shortest-found =
    The shortest game takes { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }, found after { $positions ->
        [one] { $positions } position
       *[other] { $positions } positions
    }.
merge-solvable =
    { $moves ->
        [one] The shortest game takes { $moves } move. Solve shows it.
       *[other] The shortest game takes { $moves } moves. Solve shows it.
    }
merge-generated = Seed { $seed } gives this { $size } grid.
merge-swamped =
    { $positions ->
        [one] After { $positions } position the game is still not over, and the next level is too big to list.
       *[other] After { $positions } positions the game is still not over, and the next level is too big to list.
    }
# The next two name a method: as the command line does, and as the page's menu does.
merge-use-auto = { $reason } Breadth-first search tries every position, and this grid has too many. Use the auto method, which is just as exact and far quicker.
merge-use-matching = Breadth-first search tries every position, and this grid has too many. Change the method to Matching, which is just as exact and far quicker.
merge-failed-check = The answer failed Boardwalk's own check, so it is not shown. That is a bug in Boardwalk, not a mistake in your grid.

## Moves that break the rules

merge-off-grid = { $square } is not on the grid.
merge-from-white = { $from } is white, and only a black square can move.
merge-not-diagonally-up = { $from } cannot move to { $to }. A square moves one step diagonally up, left or right.
merge-onto-white = { $from } cannot move to { $to }, which is white. It must land on a black square.

## Checking a game

merge-illegal-move = Move { $step } breaks the rules: { $reason }
merge-move-left =
    { $moves ->
        [one] The game is not over after { $moves } move: { $from } can still move to { $to }.
       *[other] The game is not over after { $moves } moves: { $from } can still move to { $to }.
    }
merge-not-minimal =
    { $moves ->
        [one] This ends the game in { $moves } move, but it can be done in { $minimum }.
       *[other] This ends the game in { $moves } moves, but it can be done in { $minimum }.
    }
merge-correct =
    { $moves ->
        [0] Correct: no square can move, so the game is over.
        [one] That's the shortest! This ends the game in { $moves } move.
       *[other] That's the shortest! This ends the game in { $moves } moves.
    }
merge-so-far =
    { $moves ->
        [one] { $moves } move so far.
       *[other] { $moves } moves so far.
    }
