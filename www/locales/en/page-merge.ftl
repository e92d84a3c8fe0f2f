### The page's words for Merge.

## The Merge tab

merge-name = Merge
merge-title = Merging black squares
merge-task = Merge black squares diagonally upward, and end the game in the fewest moves.
merge-how-to-paint =
    { $pointer ->
        [finger] Tap to paint
       *[mouse] Click or drag to paint
    }
merge-method-auto = Matching
merge-method-bfs = Breadth-first search
merge-drags-on = This method may search for hours. Matching is just as exact, and far quicker.
merge-switch-to-matching = Solve with Matching
merge-grid-after =
    { $step ->
        [0] The grid at the start
       *[other] The grid after move { $step }
    }
merge-copy-grid = Copy as 0s and 1s
merge-grid-as-text = One row a line: 1 is black, 0 is white
merge-positions-so-far =
    { $count ->
        [one] { $count } position so far
       *[other] { $count } positions so far
    }
# A paragraph a line.
merge-rules =
    Every square is black or white. A move takes a black square one step up and to the left, or up and to the right, onto another black square. The square that it came from turns white.
    The game is over when no move is left. What is the smallest number of moves that ends it, and which moves are they?
    Trying every order of moves works on a tiny grid, and takes for ever on a large one. Why? and Explore show a much quicker way.
merge-source = Also set on CodeChef as Ada Pawns (ADAPWN).

## Why?

merge-why-fixed =
    { $count ->
        [one] { $count } square can never move: there is nothing black diagonally above.
       *[other] { $count } squares can never move: there is nothing black diagonally above.
    }
merge-why-forced =
    { $count ->
        [one] { $count } square is forced to move, being diagonally below one of those.
       *[other] { $count } squares are forced to move, being diagonally below one of those.
    }
merge-why-pairs =
    { $count ->
        [one] { $count } pair of other squares touches. In each pair, at least one of the two has to move.
       *[other] { $count } pairs of other squares touch. In each pair, at least one of the two has to move.
    }
merge-why-sum =
    { $forced } forced + { $pairs ->
        [one] { $pairs } pair
       *[other] { $pairs } pairs
    } = { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
merge-why-conclusion = No square is counted twice, so no game can be shorter. The solver's game is exactly that long, so it is the best.

## Explore

merge-explore-view-search = Search
merge-explore-view-matching = Matching
merge-explore-view-race = Race
merge-explore-search-idea = Breadth-first search lists every position one move away, then two moves away, until it meets one where the game is over.
merge-explore-level =
    After { $depth ->
        [one] { $depth } move
       *[other] { $depth } moves
    }: { $positions ->
        [one] { $positions } position
       *[other] { $positions } positions
    }, and the game is not over in any.
merge-explore-previous = Previous level
merge-explore-next = Next level
merge-explore-sample = Position { $number }
merge-explore-positions =
    { $count ->
        [one] { $count } position
       *[other] { $count } positions
    }
merge-explore-matching-idea = Matching pairs up touching squares. It looks for a path between two single squares that goes single link, pair, single link. Swapping the links along it makes one more pair.
merge-explore-forced = Forced
merge-explore-pairs = Pairs
merge-explore-at-least = Moves, at least
merge-explore-race-idea = Both methods are run on random grids that get larger. The plot shows the positions or squares that each one looks at.
merge-explore-side = Side of the grid
merge-explore-matching-name = Matching
merge-explore-search-name = Breadth-first search
merge-explore-raced = The search is swamped after { $search } × { $search }. Matching gets through { $matching } × { $matching } with ease.
merge-matching-path =
    { $pairs ->
        [one] Here is a path through { $squares } squares. Swapping along it gives { $pairs } pair.
       *[other] Here is a path through { $squares } squares. Swapping along it gives { $pairs } pairs.
    }
merge-matching-next = Next, look for a path between two single squares.
merge-matching-finished = No such path is left, so these are the most pairs there can be.

## Tasks

merge-play = Merge the squares
merge-play-aim = Merge black squares diagonally upward until none can move, in the fewest moves.
merge-play-how-to =
    { $pointer ->
        [finger] Tap a square with a dot, then the square that it should move onto.
       *[mouse] Click a square with a dot, then the square that it should move onto.
    }
merge-play-short = Merge diagonally upward until nothing can move, in the fewest moves.
merge-paste-aim = Give the moves that merge black squares diagonally upward until none can move, in the fewest moves.
merge-on-paper = Write down your moves.
merge-add-task = Add a Merge task
merge-lesson = Searching against matching.
