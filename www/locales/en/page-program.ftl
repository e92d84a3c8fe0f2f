### The page's words for programs: the editor, the debugger and program tasks.

## The editor

program = Program
program-placeholder =
    { $dialect ->
        [jumper] BEGIN JUMP 7; END
       *[walker] BEGIN FORWARD 2; END
    }
program-insert = Add a command
# Rewrites a program with this language's words. A language that keeps the English words says English.
program-reword = Use English words
# What a screen reader calls the list of words that could finish the one being typed.
program-completions = Completions
# What a screen reader says when selected text is deleted.
program-selection-deleted = Selection deleted
program-fix-change = Change to { $text }
program-fix-remove = Remove it
program-fix-line = Fix line { $line }: { $text }
program-fix-line-remove = Fix line { $line }: remove it
program-how-to =
    { $pointer ->
        [finger] Build the program with the keys under it, or tap it to type.
       *[mouse] Type a command, or press one of the buttons above the program.
    }
keypad-count = Count
keypad-less = One less
keypad-more = One more
keypad-other = Other lines
keypad-shift-up = Move the line up
keypad-shift-down = Move the line down
keypad-type = Type with the keyboard
keypad-line-up = Go up a line
keypad-line-down = Go down a line
keypad-remove = Remove this line
keypad-pick-square =
    { $pointer ->
        [finger] Tap the square to reach.
       *[mouse] Click the square to reach, or type its name.
    }
reference = All the words
# Two samples in the list. Translate only the small words, which stand for any test and any name.
reference-test = test
reference-name = name
# The name that a new procedure starts with, before its number. It must be a name that a program can have.
keypad-new-procedure = part
reference-foot = Procedures come before BEGIN. Anything after // is a comment. To set a breakpoint, press a line's number, or F9.
# What a word does, in the reference and beside the word. $word is the word, or a row of the reference.
word-meaning =
    { $word ->
        [FORWARD] moves up the board
        [BACKWARD] moves down the board
        [TOLEFT] moves toward column A
        [TORIGHT] moves away from column A
        [REACH] walks to that square
        [JUMP] makes that jump, from 0 to 7
        [BACK] takes the last jump back
        [BEGIN] starts the main part
        [END] closes a block
        [REPEAT] does it that many times
        [TIMES] ends the head of a REPEAT
        [WHILE] does it again while the test holds
        [FOR] counts, with both ends included
        [TO] gives the last number of a FOR
        [DO] ends the head of a loop
        [IF] chooses by a test
        [THEN] is what happens if the test holds
        [ELSE] is what happens if the test fails
        [variable] sets a variable
        [PROCEDURE] names a piece of program, to call as name(2)
        [RETURN] leaves a procedure, with a result
        [PRINT] shows a value
        [FREE]
            { $dialect ->
                [jumper] whether that jump can be made
               *[walker] whether he can go that way
            }
        [SEEN]
            { $dialect ->
                [jumper] whether that jump's square is on the path
               *[walker] whether he has stood on the square that way
            }
        [EXITS] how many jumps would be free after that one
        [REMAINING]
            { $dialect ->
                [jumper] the squares still to visit
               *[walker] the stars still to visit
            }
        [DONE]
            { $dialect ->
                [jumper] whether the tour is complete
               *[walker] whether every star has been visited
            }
        [ROW] the piece's row, from 0 at the top
        [COLUMN] the piece's column, from 0 at the left
        [place] where the piece is, from 0 at the top left
        [ROWS] the board's height
        [COLUMNS] the board's width
        [size] the board's size
        [RANDOM] a number from 0 to one less than that
        [arithmetic] whole numbers; DIV rounds down
        [DIV] divides, and rounds down
        [MOD] the remainder
        [comparison] compare; <> is "not equal"
        [logic] join tests
        [NOT] the opposite of a test
        [AND] whether both tests hold
        [OR] whether either test holds
        [TRUE] what a test comes to
        [FALSE] what a test comes to
       *[other] { "" }
    }

## The debugger

stride = Step by
stride-move = Move
stride-statement = Line
stride-over = Over calls
stride-out = Out of call
stride-breakpoint = Breakpoint
stride-back = BACK
stride-no-breakpoint = Press a line's number to set a breakpoint.
stride-stop-looking = Looking… Stop
player-scrub-steps = Step
player-speed-racing = Racing
player-step = Step { $step } of { $total }, line { $line }.
player-move-only = Move { $step } of { $total }
player-at-end = At the end
player-count-so-far = { $step } / { $total }…
steps-so-far =
    { $count ->
        [one] { $count } step so far
       *[other] { $count } steps so far
    }
calls = Calls and variables
calls-main = main part
calls-line = line { $line }
calls-more =
    { $count ->
        [one] And { $count } earlier call.
       *[other] And { $count } earlier calls.
    }
printed = Printed
printed-earlier =
    { $count ->
        [one] { $count } earlier line is not shown.
       *[other] { $count } earlier lines are not shown.
    }
share-at-step =
    { $own ->
        [no] Send the program that is playing in place of mine, at step { $count }
       *[yes] Open at step { $count }
    }
share-at-move =
    { $own ->
        [no] Send the program that is playing in place of mine, at move { $count }
       *[yes] Open at move { $count }
    }

## Program tasks

brief-name = Write a program
topic =
    { $topic ->
        [repeat] REPEAT
        [procedure] PROCEDURE
        [if] IF
        [while] WHILE
        [for] FOR
        [random] RANDOM
        [reach] REACH
        [back] BACK
        [exits] EXITS
       *[variable] variables
    }
brief-at-most =
    { $commands ->
        [one] Use only { $commands } command.
       *[other] Use at most { $commands } commands.
    }
brief-in-fewest-moves = Make the fewest moves that you can.
brief-without = Do without { $words }.
brief-aim = To pass
brief-aim-works = Any program that works
brief-aim-commands = Few commands
brief-aim-fewest-moves = The fewest moves
brief-most-commands = Most commands
brief-words = Words on offer
brief-board = Board
brief-boards =
    { $count ->
        [one] { $count } board
       *[other] { $count } boards
    }
brief-boards-how-to = One program has to pass every board, so writing out the moves fails. A task can have { $most }.
brief-change-board = Change board { $board }
brief-remove-board = Remove board { $board }
brief-add-copy = Add a copy
brief-add-random = Add a random one
brief-board-verdict =
    { $mark ->
        [yes] Board { $board }: passes
        [no] Board { $board }: fails
       *[unknown] Board { $board }
    }
brief-show-board = Show board { $board }
brief-size =
    { $commands ->
        [one] { $commands } command so far.
       *[other] { $commands } commands so far.
    }
