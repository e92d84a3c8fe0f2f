### What every puzzle shares.
###
### A number is written as the language writes it, and can choose a plural. Lines, seeds and other
### labels come as texts. A list is joined as the language joins one, and a selector on a fact is
### `yes` or `no`.

# A whole sentence, led by its place in a text.
placed = Line { $line }, column { $column }: { $sentence }
# The last item of a list that is cut short: "A1, B2, C3, D4 and 9 more".
list-more = { $count } more
out-of-time = Time ran out before the answer was known.
out-of-memory = This needs more than the { $mebibytes } MiB of memory allowed.

## What a screen reader says of a square: its name, and then each thing about it.

seen-also = { $before }, { $next }
seen-square = { $square }
seen-piece = { $piece }
seen-free = empty
seen-wall = wall
seen-hole = hole
seen-black = black
seen-white = white
seen-start = start
seen-visited = visited, number { $number }
seen-star = star
seen-star-collected = star, collected
seen-finish = finish
seen-legal-move = legal move
seen-chosen = chosen
seen-crossed = crossed out
seen-asked-yes = asked about: yes
seen-asked-no = asked about: no
seen-asked-number = asked about: { $number }
seen-ringed = ringed
seen-fixed = can never move
seen-forced = has to move
seen-group = group { $number }
seen-joined = joined to { $square }
seen-onward =
    { $jumps ->
        [one] { $jumps } onward jump
       *[other] { $jumps } onward jumps
    }
seen-cost =
    { $placements ->
        [one] { $placements } placement
       *[other] { $placements } placements
    }
