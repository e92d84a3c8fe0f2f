### The page: tasks, handing in, assigning and grading.

## Trying a task

task-number = Task { $number }
task-number-extra = Task { $number } (extra)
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

## Questions

question-name = Answer a question
question-aim = Answer the question.
question-how-to = Work it out from the board, and give your answer.
question-check = Check
question-asked = The question
question-choices = Choices, one a line. With none, the answer is a number.
question-right-choice = The right choice
question-right-number = The right number

## A pupil's pages

pupil-untitled = Assignment
pupil-welcome =
    { $tasks ->
        [one] This has { $tasks } task. Your work is saved on this computer as you go, and you hand it in at the end.
       *[other] This has { $tasks } tasks. Your work is saved on this computer as you go, and you hand it in at the end.
    }
pupil-your-name = Your name or nickname
pupil-returning = Been here before? Type the same name to go on.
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
pupil-finish = Finish
pupil-finished = All done!
pupil-finished-hand-in = If your teacher set this, hand it in now.
pupil-try-extra = Try a harder extra
pupil-next-lesson = Next lesson
pupil-next-is = Next comes “{ $title }”.
# These two follow pupil-task-status.
pupil-is-extra = (extra)
pupil-has-comment = (with a comment)
pupil-comment = Your teacher says:
pupil-comments =
    { $count ->
        [one] The teacher has commented on { $count } task.
       *[other] The teacher has commented on { $count } tasks.
    }
pupil-best-kept = Try what you like. Your best answer is kept, and is the one that counts.
pupil-back-to-best = Back to my best answer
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

## In a school's system, such as Moodle

lms-download = Download for Moodle (SCORM)
lms-file = { $title } (SCORM)
lms-state =
    { $state ->
        [saved] Saved in your course
        [reviewing] Review: nothing is saved
       *[other] Not saved
    }
lms-finished = Your score is in your course. There is nothing to hand in.
lms-too-large = Your work is too large for your course to keep, though your score still counts. Save it as a file, and open that here next time.
lms-refused = Your course did not take your latest work. Check your connection, or save it as a file and open that here next time.
lms-was-too-large = Your latest work was too large for your course to keep, so this is an earlier version.
lms-unreadable = Your course's copy of your work cannot be read, so the tasks start afresh. Your score stays.
lms-changed = The tasks have changed since you last worked on them, so they start afresh. Your score stays.
lms-closed = Your course is not listening to this page. Open the activity again from your course, so that your score counts.
lms-not-yours = Only your own work on these tasks can be opened here.
lms-open-file = Open my file

## Teaching and assigning

assign-title = Write an assignment
assign-how-to = Add a task for each board, then give the link to your class.
assign-title-field = Title
assign-assignments = Assignments
assign-start-new = Start a new one
assign-yours = Saved in this browser
assign-sent = As sent or graded
assign-full = An assignment holds at most { $most } tasks. Start a new one for more.
assign-instructions = Instructions
assign-starter = The program that pupils start from, if any
assign-once-sent = Once the link is sent, you can still mend the instructions and hints. Changing the title, a board or a goal makes a new assignment with its own hand-ins.
assign-parted = You have sent this assignment, and this change makes it a new one. Hand-ins from the old link stay with the old version, under Grade. Undo, or send the new link.
assign-hints = Offer hints
assign-write-hints = Write hints
assign-written-hints = Your hints, one a line
assign-extra = A harder extra, which the mark leaves out
assign-closing = What pupils read when they finish, if anything
# $puzzle is a puzzle's name.
assign-take-board = Use the board in the { $puzzle } tab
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
# A link to a page of the manual, which is in English only. A translation says so.
teach-guide = Teacher's guide
teach-page-assign = Assign
teach-page-grade = Grade
teach-page-term = Term
teach-page-lessons = Lessons
teach-practice = This is for practice, not exams: the solver is public, so anyone can look up an answer.
lessons-course = Learn to program
lessons-title = A lesson on each puzzle
lessons-note = Teacher's note
lessons-edit = Edit a copy
assign-task-heading =
    { $extra ->
        [yes] Task { $number } (extra): { $puzzle }
       *[no] Task { $number }: { $puzzle }
    }
lessons-length =
    { $extras ->
        [0] { $tasks } tasks, for beginners.
       *[other] { $tasks } tasks, and { $extras } harder extras.
    }

## Grading

grade-choose = Which assignment are you grading?
grade-assignment-link = The assignment's link
grade-use-assignment = Grade this assignment
grade-not-an-assignment = That is a puzzle or a hand-in. Give the assignment's own link or file first.
grade-or-pick = Not sent yet
grade-another = Grade another
grade-hand-ins = Hand-ins
grade-how-to = Paste any text with hand-ins in it, such as a whole column from your form's spreadsheet. You can also drop your form's .xlsx, .csv or .zip here, or open hand-in links.
grade-add = Add these
grade-add-to = Grade under “{ $title }”
grade-choose-files = Choose files
grade-export-csv = Export CSV
grade-forget = Remove from this browser
grade-forget-warning = This removes this assignment's hand-ins, marks and comments from this browser. The assignment stays. Export the CSV first if you need it.
grade-forget-now = Remove them
grade-pasted-text = Pasted text
grade-clicked-link = Opened link
grade-added = The hand-in of { $name } is in the table.
grade-needs-copy = The hand-in of { $name } is kept. Now give your own copy of the assignment.
grade-table = Marks
grade-show = Show
grade-rows = Pupils { $first } to { $last }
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
grade-mark-wrong = ✗ wrong
grade-hints =
    { $count ->
        [one] { $count } hint
       *[other] { $count } hints
    }
grade-earlier = { $count } earlier
grade-earlier-by = Earlier: { $name }
grade-more-for = More for { $name }
grade-same-as = The same pupil as
grade-pupil-at = { $name } ({ $email })
grade-pupil-from = { $name } ({ $source }, line { $line })
grade-count-instead = Count this hand-in
grade-shared-address = { $names } both came from { $email }, so they have one row. If they are two pupils, part them in that row's menu.
grade-nobody = nobody else
grade-part = This hand-in is someone else's
grade-solved-by = Solved by
grade-solved = { $solved } of { $all }
grade-commonest = Commonest mistake
grade-mistake-count =
    { $count ->
        [one] { $count } pupil:
       *[other] { $count } pupils:
    }
grade-comment = Your comment on this task
grade-has-comment = with a comment
grade-copy-reply = Copy the reply link
grade-reply-means = The reply link reopens this pupil's work, with all your comments on it.
grade-choose-outputs = Choose programs' outputs for task { $task }
grade-batches = Pastes and files
grade-source-again = { $name } ({ $number })
grade-batch =
    { $more ->
        [0] { $source }
       *[other] { $source } and { $more } more
    }, { DATETIME($time, day: "numeric", month: "short", hour: "2-digit", minute: "2-digit") }: { $count ->
        [one] { $count } hand-in
       *[other] { $count } hand-ins
    }
grade-version =
    { $count ->
        [0] { $title } ({ DATETIME($time, day: "numeric", month: "short", hour: "2-digit", minute: "2-digit") }, no hand-ins)
        [one] { $title } ({ DATETIME($time, day: "numeric", month: "short", hour: "2-digit", minute: "2-digit") }, { $count } hand-in)
       *[other] { $title } ({ DATETIME($time, day: "numeric", month: "short", hour: "2-digit", minute: "2-digit") }, { $count } hand-ins)
    }
grade-version-ungraded = { $title } ({ DATETIME($time, day: "numeric", month: "short", hour: "2-digit", minute: "2-digit") }, hand-ins to grade)
grade-zip-too-large = “{ $name }” unpacks to more than { $mebibytes } MiB or { $files } files, so it was not read.
grade-zip-too-deep = “{ $name }” is a zip inside too many others. Unpack it first.
grade-zip-damaged = “{ $name }” is damaged, or has a password. Download it again.
grade-not-text = “{ $name }” is a kind of document that cannot be read. Save it as .xlsx, .csv or .txt.

## The term

term-title = The term's marks
term-empty = No assignment has a hand-in yet. Add some under Grade.
term-table = Marks by assignment
term-average = Average
term-mark = { $mark }%
term-missing = not in
term-method = A mark is the share of tasks solved in the pupil's latest hand-in, without extras. The average leaves out what was not handed in.
term-export-xlsx = Export .xlsx
term-export-csv = Export for a gradebook
term-file = Term marks
term-no-address =
    { $count ->
        [one] The gradebook's file leaves out { $count } pupil, who has no e-mail address. Let your form collect addresses.
       *[other] The gradebook's file leaves out { $count } pupils, who have no e-mail address. Let your form collect addresses.
    }
term-keep = The class book is only in this browser, which may forget it. Keep a copy.
term-save-book = Save the class book
term-open-book = Open a class book
term-book-file = Class book, { DATETIME($time, day: "numeric", month: "short", year: "numeric") }
term-book-opened =
    { $count ->
        [one] The file's { $count } assignment is in your class book.
       *[other] The file's { $count } assignments are in your class book.
    }
term-not-a-book = That is not a class book. Hand-ins go under Grade.
term-book-newer = That class book is from a newer Boardwalk. Reload this page, and try again.
term-book-damaged = That class book is cut short or damaged. Nothing was changed.
term-book-damaged-at = That class book is damaged in record { $record }. Nothing was changed.

## Paper

paper-worksheet = Worksheet
paper-key = Answer key
paper-key-to = Answer key: { $title }
paper-answer = The answer.
paper-own-answer = One answer that passes.
paper-no-own-answer = The pupils' link has no answer to this task. Open your own copy of the assignment to print one.
paper-other-answers = Each task has one best answer here. Others that take as few moves are right too.
paper-name = Name
paper-back = Back
paper-print = Print
