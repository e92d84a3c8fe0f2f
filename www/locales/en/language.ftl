### The language: mistakes in a text, and runs that stop.

## Commands, as a program has them

program-forward = FORWARD
program-backward = BACKWARD
program-to-right = TORIGHT
program-to-left = TOLEFT
program-walk = { $direction } { $count }
program-reach = REACH { $square }

## Mistakes in a program's text

program-too-many-commands = A program can have at most { $limit } commands.
program-no-program = There is no program here yet. Write BEGIN, some commands, and END.
program-misspelled-word = Boardwalk does not know "{ $word }". Did you mean { $suggestion }?
program-unknown-word = The king does not know "{ $word }". His commands are FORWARD, BACKWARD, TORIGHT, TOLEFT and REACH. If this is a comment, put // in front of it.
program-control-word = Only plain commands can be used here, so "{ $word }" cannot. Write out each command.
program-unexpected = "{ $text }" does not belong here. Each command starts with its word, and has one number or one square.
program-missing-count = { $direction } needs a number of moves, in digits, as in { $direction } 2.
program-negative-count = A number of moves cannot be negative. To go the other way, write { $action }.
program-not-a-whole-number = Write a whole number with no point or comma, not { $text }.
program-count-too-large = This number is too large. A program can make at most { $limit } moves.
program-missing-square = REACH needs a square, as in REACH E4.
program-no-such-square = { $text } is not a square of this { $size } board. Its squares go from A1 to { $top_right }, or from 0,0 to { $bottom_right }.
program-unclosed-comment = This starts a comment that has no end of its own. Close it with { $close }.
program-commands-in-braces = Braces make a comment, so the king would skip every command here. Remove the braces, or use // if it really is a comment.
program-misplaced-begin = BEGIN comes only once, before the first command.
program-missing-end = The program has a BEGIN, so it needs an END.
program-after-end = This comes after the END of the program, so it would never be done. Is there one END too many, or too early?
program-unclosed-block = This { $word } has no END.
program-unknown-name = "{ $word }" is not a word of the language, and no procedure has that name.
program-other-piece = "{ $word }" is a word for the other piece. The king walks, and the knight jumps.
program-other-language = Here we write { $suggestion }, not "{ $word }".
program-expected-value = A number or a test has to come here, on the same line.
program-expected-name = A name has to come here, such as steps.
program-expected-way = A way has to come here: FORWARD, BACKWARD, TORIGHT or TOLEFT.
program-unclosed-bracket = This bracket is never closed.
# $expected is a symbol, or a word of the language.
program-expected = "{ $expected }" has to come here.
program-number-too-large = This number is too large. The largest is 9223372036854775807.
program-reserved-word = "{ $word }" is a word of the language, so it cannot be a name. Choose another.
program-too-deep = At most { $limit } blocks and brackets can stand inside one another.
program-misplaced-else = This ELSE belongs to no IF. An IF has its END after the ELSE part, not before.
program-misplaced-procedure = Procedures come first, before BEGIN.
program-no-main-part = Nothing calls these procedures yet. Add BEGIN, a call and END after them.
program-defined-twice = The name "{ $name }" is used twice. Give each its own.
program-wrong-arguments =
    { $expected ->
        [0] "{ $name }" takes no values in its brackets, but is given { $found }.
        [one] "{ $name }" takes { $expected } value in its brackets, but is given { $found }.
       *[other] "{ $name }" takes { $expected } values in its brackets, but is given { $found }.
    }
program-never-set = "{ $name }" is never given a value. Set it first, as in { $name } := 1.
program-misspelled-variable = "{ $name }" is never given a value. Did you mean { $suggestion }?
program-set-elsewhere = "{ $name }" belongs to another part of the program. Pass it in brackets, or RETURN it.
program-loop-variable-set = The FOR counts with "{ $name }", so nothing inside it can set "{ $name }".
program-needs-number = A number is needed here, not TRUE or FALSE.
program-needs-truth = A test is needed here, not a number. Write out the whole comparison, as in x = 2.
program-not-offered = { $word } is not on offer in this task.
program-no-variables = Variables are not on offer in this task.

## Habits from other languages. $word starts a block, and $text is what was typed.

program-block-habit =
    { $habit ->
        [braces] Braces make a comment here. Write the commands after { $word } without them, and finish with END.
        [brackets] { $word } needs no square brackets. Write its commands, and finish with END.
        [begin] { $word } needs no BEGIN of its own. Its commands go up to its END.
        [step] { $word } only counts up, in ones. Work out any other number from its variable.
       *[for] A { $word } loop is written FOR k := 0 TO 3 DO … END, and counts both ends.
    }
program-habit =
    { $habit ->
        [slash] There are only whole numbers here. Write DIV to divide, which rounds down.
        [floor] // starts a comment. Write DIV to divide. If this really is a comment, put ; before it.
        [power] There is no { $text } here. Multiply instead, as in n * n.
        [order] Write <= or >=, with the = second.
        [logic] Write AND, OR and NOT as words, not as { $text }.
        [shortcut] To change a variable, write it out in full, as in n := n + 1.
        [declaration] A variable needs no declaring and no type. Just set it, as in n := 1.
        [text] There are no texts here. PRINT takes a number or a test.
        [break] There is no { $text }. Put the loop in a procedure, and leave it with RETURN.
        [until] There is no { $text }. Write WHILE NOT … DO … END.
        [elif] Write ELSE IF, as two words on one line.
        [end-else] An IF has one END, after its ELSE part.
       *[end-what] END stands alone, whatever it closes.
    }

## A walk that stops. $action is a command, and $last the king's last square.

walk-off-board = { $action } would take the king off the board. He stops on { $last }.
walk-hits-wall = { $action } would take the king into the wall on { $wall }. He stops on { $last }.
walk-no-route = { $action } cannot arrive: walls block every way. The king stays on { $last }.
walk-too-many-moves = A program can make at most { $limit } moves, and { $action } would pass that. The king stops on { $last }.
walk-too-much-routing = Finding routes round these walls means looking at more than { $limit } squares, so Boardwalk gave up at { $action }, on { $last }. Try fewer or shorter walks.
walk-out-of-time = Time ran out at { $action }, with the king on { $last }.
walk-failed-check = Boardwalk's answer did not pass its own check, so it is not shown. That is a mistake in Boardwalk, not in your program.

## Any other run that stops. $way is a jump's number, and $last the knight's square.

run-jump-off-board = JUMP { $way } would take the knight off the board. It stops on { $last }.
run-jump-into-hole = JUMP { $way } would take the knight into the hole on { $square }. It stops on { $last }.
run-jump-revisits = JUMP { $way } would land on { $square }, where the knight has been already. It stops on { $last }.
run-no-such-way = The jumps are numbered from 0 to 7, so there is no jump { $way }.
run-not-free = Jump { $way } is not free from { $last }, so it has no EXITS. Ask FREE first.
run-back-at-start = The knight is on its start, so BACK has no jump to take back.
run-negative-count = This count comes to { $count }, and a count cannot be negative.
run-nothing-to-choose = RANDOM needs 1 or more to choose from, and this comes to { $bound }.
run-division-by-zero = This divides by 0.
run-overflow = This makes a number too large to hold.
run-no-value = "{ $name }" has no value yet.
run-no-result = "{ $name }" ended without giving a value. Make sure that it always reaches a RETURN with one.
run-too-many-calls = More than { $limit } calls would be in progress at once. Does this procedure ever stop calling itself?
run-too-many-values = The calls in progress would hold more than { $limit } values. Does this procedure ever stop calling itself?
run-too-many-lines = A program can print at most { $limit } lines.
run-too-many-commands = Written out, this run would have more than { $limit } commands.
run-out-of-steps =
    { $is_in_loop ->
        [yes] The program is still in this loop when it reaches its limit of steps, { $limit }. The loop may be endless, or only long.
       *[no] The program is still running when it reaches its limit of steps, { $limit }.
    }
run-endless-loop = This loop never ends: it keeps coming back to the very same state.
run-out-of-time = Time ran out here.
run-called-from = In "{ $name }", called from line { $line }.

## What a step asks, for the debugger. $square is where the way leads.

asked-square = { $word } asks about { $square }: { $answer }
asked-off-board = { $word } asks about a square off the board: { $answer }
