### The page: tasks, handing in, assigning and grading.

## Trying a task

task-number = Task { $number }
attempt-start = Try it myself
attempt-leave = Back to the solver
attempt-goal = Goal
attempt-given = The given program
attempt-answer = Your answer
attempt-use-own-board = Use this answer's own board and start
attempt-restart = Start again
attempt-step-through = Step through
attempt-more = Paste an answer, or use a seed
attempt-hint = Hint
attempt-next-hint = Another hint
attempt-go-back = Take me back there
attempt-show-best = Show a best answer
attempt-hide-best = Back to my answer
attempt-new-puzzle = New puzzle
attempt-difficulty = Difficulty
attempt-difficulty-easy = Easy
attempt-difficulty-medium = Medium
attempt-difficulty-hard = Hard
attempt-paste = Paste an answer
attempt-paste-how-to = Your answer is checked as soon as you paste it.
attempt-best-answer =
    { $moves ->
        [one] A best answer takes { $moves } move.
       *[other] A best answer takes { $moves } moves.
    }

## A pupil's pages

pupil-untitled = Assignment
pupil-welcome =
    { $tasks ->
        [one] This has { $tasks } task. Your work is saved on this computer as you go, and you hand it in at the end.
       *[other] This has { $tasks } tasks. Your work is saved on this computer as you go, and you hand it in at the end.
    }
pupil-your-name = Your name or nickname
pupil-start = Start
pupil-found = There is work by { $name } on this computer. Is it yours?
pupil-unsaved = This browser cannot save your work. Before you leave, choose Hand in and keep a copy.
pupil-may-forget = This browser may forget your work after a while. To keep it, choose Hand in and save it as a file.
pupil-lose-work = This work is not saved. It will be lost when this page closes, unless you hand it in.
pupil-hand-in-first = Hand in first
pupil-leave-anyway = Leave it
pupil-invisible-name = Nobody could see that name. Use some letters.
# Stands in for a pupil's $name.
pupil-nameless = someone with no name
pupil-me = Me
pupil-not-mine = No, start afresh
pupil-have-hand-in = Began on another computer?
pupil-open-hand-in = Open your hand-in
pupil-whose = This is the work of { $name }.
pupil-continue-as = Go on as { $name }
pupil-grade-it = I am the teacher: grade it
pupil-leave = Leave the tasks
pupil-tasks = Tasks
pupil-no-tasks = This assignment has no tasks.
pupil-not-you = Not you?
pupil-next = Next task
pupil-hand-in = Hand in
pupil-progress =
    { $all ->
        [one] You have finished { $done } of { $all } task. Copy your hand-in, and paste it where your teacher asked.
       *[other] You have finished { $done } of { $all } tasks. Copy your hand-in, and paste it where your teacher asked.
    }
pupil-copy = Copy my hand-in
pupil-save-file = Save it as a file
pupil-your-hand-in = Your hand-in
pupil-keep-it = Keep a copy too. Opening it on any computer lets you go on from here.
pupil-task-status =
    { $status ->
        [done] Task { $number }: done
        [begun] Task { $number }: begun
       *[new] Task { $number }: not begun
    }
pupil-go-on = Go on from { DATETIME($time, day: "numeric", month: "short", hour: "2-digit", minute: "2-digit") }
pupil-go-on-begun =
    { $begun ->
        [one] Go on from { DATETIME($time, day: "numeric", month: "short", hour: "2-digit", minute: "2-digit") } ({ $begun } task begun)
       *[other] Go on from { DATETIME($time, day: "numeric", month: "short", hour: "2-digit", minute: "2-digit") } ({ $begun } tasks begun)
    }

## Teaching and assigning

assign-title = Write an assignment
assign-how-to = Add a task for each board, then give the link to your class. A new task starts from the board in that puzzle's tab.
assign-title-field = Title
assign-assignments = Assignments
assign-start-new = Start a new one
assign-yours = Saved in this browser
assign-sent = As sent or graded
assign-full = An assignment holds at most { $most } tasks. Start a new one for more.
assign-instructions = Instructions
assign-starter = The program that pupils start from, if any
assign-once-sent = Once the link is sent, you can still mend the instructions. Changing the title, a board or a goal makes a new assignment with its own hand-ins.
assign-hints = Offer hints
assign-solver = Offer the solver
assign-more = More
assign-up = Move up
assign-down = Move down
assign-remove = Remove this task
assign-change-board = Change the board
assign-setting-up = Board for task { $task }
assign-setting-up-board = Board { $board } of task { $task }
assign-own-answer = Your own answer
assign-save-own = Save my copy, with answers
assign-own-file = { $title } (with answers)
assign-version-kept = The version with your answer and its boards is kept, under Assignments.
assign-was-sent = The pupils' link does not hold your answer. Only the answer key needs it.
assign-use-board = Use this board
assign-keep-board = Leave it as it was
assign-checking = Checking that it can be solved…
assign-mend-first = Task { $task } cannot be set as it is. Change it or remove it first.
assign-get-link = Get the link
assign-preview = See it as a pupil
assign-grade = Grade it
teach-name = Teach
teach-page-assign = Assign
teach-page-grade = Grade
teach-page-lessons = Lessons
teach-practice = This is for practice, not exams: the solver is public, so anyone can look up an answer.
lessons-title = Ready-made lessons
lessons-note = Teacher's note
lessons-edit = Edit a copy
assign-task-heading = Task { $number }: { $puzzle }
lessons-length =
    { $tasks ->
        [one] { $tasks } task, for beginners.
       *[other] { $tasks } tasks, for beginners.
    }

## Grading

grade-choose = Which assignment are you grading?
grade-assignment-link = The assignment's link
grade-use-assignment = Grade this assignment
grade-not-an-assignment = That is a puzzle or a hand-in. Give the assignment's own link or file first.
grade-or-pick = Or pick one:
grade-another = Grade another
grade-hand-ins = Hand-ins
grade-how-to = Paste any text with hand-ins in it, such as a whole column from your form's spreadsheet. You can also drop files here, or open hand-in links.
grade-add = Add these
grade-choose-files = Choose files
grade-export-csv = Export CSV
grade-forget = Remove from this browser
grade-forget-warning = This removes the class's hand-ins and marks from this browser. The assignment stays. Export the CSV first if you need it.
grade-forget-now = Remove them
grade-pasted-text = Pasted text
grade-clicked-link = Opened link
grade-added = The hand-in of { $name } is in the table.
grade-needs-copy = The hand-in of { $name } is kept. Now give your own copy of the assignment.
grade-table = Marks
grade-show = Show
grade-rows = Hand-ins { $first } to { $last }
grade-name-shared = hand-in { $place } with this name
grade-pupil = Pupil
grade-correct = Correct
grade-replay = { $name }, task { $task }
grade-written = What was written
grade-problems = To look at
grade-more-problems = The list leaves out { $count } more.
grade-problem-list = The list to look at
grade-place = { $source }, line { $line }:
grade-summary =
    { $count ->
        [one] { $count } hand-in graded.
       *[other] { $count } hand-ins graded.
    }
grade-summary-problems =
    { $count ->
        [one] { $count } hand-in
       *[other] { $count } hand-ins
    } graded, with { $problems ->
        [one] { $problems } thing
       *[other] { $problems } things
    } to look at.
grade-click-a-mark =
    { $pointer ->
        [finger] Tap a mark to replay it.
       *[mouse] Click a mark to replay it.
    }
grade-not-begun = not begun
grade-unread = ? unread
grade-not-judged = ? not judged
grade-mark-correct = ✓ correct
grade-mark-too-many = { $extra } too many
grade-mark-too-long = too long
grade-mark-unfinished = unfinished
grade-mark-illegal = ✗ illegal

## Paper

paper-worksheet = Worksheet
paper-key = Answer key
paper-key-to = Answer key: { $title }
paper-own-answer = Your own answer.
paper-no-own-answer = The pupils' link has no answer to this task. Open your own copy of the assignment to print one.
paper-other-answers = Each task has one best answer here. Others that take as few moves are right too.
paper-name = Name
paper-back = Back
paper-print = Print
