### The page: its header, board, player and dialogs.

## Everywhere

site-name = Boardwalk
puzzles = Puzzles
result = Result
solve = Solve
method = Method
more = (more)
why = Why?
explore = Explore
experiment = Experiment
tool =
    { $pointer ->
        [finger] Tapping a square sets
       *[mouse] Clicking a square sets
    }
undo = Undo
redo = Redo
close = Close
dismiss = Dismiss
seed = Seed
copied = Copied
choose-file = Choose a file
save-copy = Save a copy
file-too-large = { $name } is larger than the limit of { $mebibytes } MiB.
too-large-to-watch = This experiment needs a board of at most { $most } squares.
size = { $rows } × { $columns }
move-count =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }

## What the browser cannot do

broken = Something went wrong with this screen. Your work is saved: reload the page to go on.
unsaved = This browser cannot save your work. Before you leave, copy a link or save a file.
may-forget = This browser may forget your work after a while. A file keeps it.
cannot-copy = The browser would not let the page copy. Copy this text yourself.
cannot-print = The site that shows Boardwalk does not let it print. Open this address in a tab of its own, and print from there.
no-web-assembly = Boardwalk needs WebAssembly, and this browser does not have it, or has it switched off. Try an up-to-date Firefox, Chrome, Edge or Safari.
cannot-load = A part of Boardwalk could not be loaded. Check the connection, then reload the page.
too-old = This browser is too old for Boardwalk. It needs at least Safari { $safari }, Chrome or Edge { $chrome }, or Firefox { $firefox }.

## Jobs

job-working = Working…
job-cancel = Cancel
job-cancelled = Cancelled, so the answer is not known.
job-again = Try again
job-crashed = The solver stopped, perhaps because it ran out of memory. Your work is safe, and you can try again.

## The board

board-name =
    Board of { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    } and { $columns ->
        [one] { $columns } column
       *[other] { $columns } columns
    }
board-help = The arrow keys go from square to square, ten at a time with Shift. Enter or Space clicks the square. Plus and minus zoom.
board-zoom-in = Zoom in
board-zoom-out = Zoom out
board-zoom-for-marks = Zoom in to see the marks.
board-fit = Show the whole board
board-pan = Drag to move the view
board-menu-name = Board
board-menu-size = Size (rows x columns)
board-menu-resize = Resize
board-menu-start = Start square
board-menu-move = Move there
board-menu-density = Fill { $percent }%
board-menu-fill = Random fill
board-menu-clear = Clear
board-menu-paste = Paste a board
board-menu-copy = Copy the board
board-menu-svg = Save as SVG
board-menu-png = Save as PNG
board-menu-use = Use this board
# $puzzle is a puzzle's name.
picture-name = { $puzzle }, { $size }
board-as-text = One row a line: . is free, # is blocked

## The player and the moves

player-name = Player
player-first = Go to the start
player-back = Step back
player-run = Run
player-pause = Pause
player-forward = Step forward
player-last = Go to the end
player-scrub = Move
player-speed = Speed
player-speed-slow = Slow
player-speed-normal = Normal
player-speed-fast = Fast
player-speed-fastest = Fastest
player-at-start = At the start
player-count = { $step } / { $total }
moves-list = The moves
moves-as-tables = The tour as tables
moves-numbered = The numbered board
moves-square = Square
moves-download = Download the moves
stepper-run = Go
stepper-stop = Stop
stepper-step = One step
stepper-restart = Start again
stepper-pace = Pace
stepper-pace-slow = Slow
stepper-pace-brisk = Brisk
stepper-pace-fast = Fast
player-move = Move { $step } of { $total }: { $from } to { $to }
moves-move = Move
moves-row = Row
moves-column = Column

## Examples and saved work

examples-name = Examples
examples-lesson = Lesson
examples-received = Tasks that you opened
examples-yours = Your boards
saved-entry = { $label } ({ DATETIME($time, day: "numeric", month: "short", hour: "2-digit", minute: "2-digit") })
saved-remove = Delete { $name }
saved-unreadable = This browser can no longer read that work.
saved-lost = This browser can no longer read some of the work that it saved, so that is not shown.
saved-deleted = Deleted from this browser.
saved-untitled = Untitled

## Sharing and opening

share-name = Share
share-title = Share this puzzle
share-way = Share it
share-challenge = Challenge
share-with-answer = With the answer
# $aim is a whole sentence.
share-challenge-means = Your friend gets a game, and no answer: “{ $aim }”
share-answer-means = Your friend gets the playground as it is here, with the solver.
# $reason is a whole sentence.
share-no-game = This board does not make a game. { $reason }
share-link = Link
# Leads a choice between languages' names and the next message.
share-language = Pupils see it in
share-language-own = Their own language
share-copy-link = Copy the link
share-copy-code = Copy the code
share-save-file = Save as a file
share-qr = QR code
share-embed = Put it in a course page
share-snippet = Paste this into the page's HTML
share-too-long = This is too big for a link. Save it as a file, and send that.
share-local = This link works only on this computer. Send the code or the file instead, or give the site's public address in Settings.
open-name = Open a link or file
open-lead = Been sent one?
open-label = Paste a link or a code
open-action = Open
# $reason is a whole sentence.
open-neither = That is not a Boardwalk link or file, and it does not fit this puzzle. { $reason }

## Settings

settings-name = Settings
settings-language = Language
settings-language-automatic = Automatic
# Shown under the choice, while a language that a model translated is in use.
settings-model-translated = This language is model-translated: an AI model wrote it, and it may have mistakes.
settings-theme = Theme
settings-theme-system = Automatic
settings-theme-light = Light
settings-theme-dark = Dark
settings-notation = Squares
settings-notation-source = Automatic
settings-notation-chess = Chess (E4)
settings-notation-row-column = Row, column (4,4)
settings-projector = Projector mode: large text, and a clicker steps through the moves
settings-leave-projector = Leave projector mode
settings-address = Public address
settings-address-help = If Boardwalk is published on the web, the links that you share will point there.
settings-bad-address = That is not a web address, so it will not be used.
settings-single-file = Boardwalk as one file
settings-notices = Licences
