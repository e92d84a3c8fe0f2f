### The page: challenges, levels and daily puzzles.

## Play

games-name = Play
games-today = Today's puzzles
games-streak =
    { $days ->
        [0] Solve one to start a streak
        [one] { $days } day in a row
       *[other] { $days } days in a row
    }
# $puzzle is a puzzle's name.
games-levels = { $puzzle } levels
# $title is one of a challenge's titles.
games-round =
    { $stars ->
        [0] { $title }: not solved
        [one] { $title }: { $stars } star
       *[other] { $title }: { $stars } stars
    }
games-stars = You get one star for solving a puzzle, one for a best answer, and one for using no hint. They are kept in this browser.
games-opened = Challenges that you began

## A challenge. $puzzle is a puzzle's name.

challenge-title = { $puzzle } challenge
challenge-level = { $puzzle }, level { $level }
challenge-day = { $puzzle }, { DATETIME($date, day: "numeric", month: "short") }
challenge-restart = Restart
challenge-open-playground = Open in the playground
challenge-press-run = That looks ready. Run it!
challenge-to-beat =
    { $best ->
        [yes]
            { $moves ->
                [one] Your friend took { $moves } move. Can you match that?
               *[other] Your friend took { $moves } moves. Can you match that?
            }
       *[no]
            { $moves ->
                [one] Score to beat: { $moves } move.
               *[other] Score to beat: { $moves } moves.
            }
    }
challenge-rival-solved = Your friend has done it.

## Winning

challenge-won = You did it!
challenge-star =
    { $star ->
        [solved] Solved
        [best]
            { $has ->
                [yes] Best
               *[no] Not the best
            }
       *[unhinted]
            { $has ->
                [yes] No hints
               *[no] With help
            }
    }
challenge-against =
    { $outcome ->
        [won] You beat your friend, who took { $moves } moves.
        [lost]
            { $moves ->
                [one] Your friend wins, with { $moves } move.
               *[other] Your friend wins, with { $moves } moves.
            }
       *[tied] It's a tie with your friend.
    }
challenge-see-rival = See your friend's moves
challenge-rival-moves = This is how your friend did it.
challenge-my-result = Back to my result
challenge-next = Next
challenge-send = Send my result
challenge-send-how = Your friend sees your score, and sees your moves only after finishing.
# $title is one of the titles above.
challenge-boast =
    { $moves ->
        [one] { $title }: I did it in { $moves } move. Your turn!
       *[other] { $title }: I did it in { $moves } moves. Your turn!
    }
challenge-boast-solved = { $title }: I did it. Your turn!

## The site, in a link's preview and on a home screen

site-description = Three chessboard puzzles to play, solve and teach. Can you find the best answer?
site-picture = A knight on a chessboard, partway through a tour
