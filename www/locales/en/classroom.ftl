### Tasks, hints and hand-ins, whatever their puzzle.

task-fit =
    { $moves ->
        [one] It can be solved, in { $moves } move at best.
       *[other] It can be solved, in { $moves } moves at best.
    }
task-nothing-to-do = There is nothing to do here: it is solved already.
task-wrong-kind-of-step = This task is not played that way.
# A whole sentence, led by the board that it is about.
task-on-board = Board { $board }: { $sentence }
task-too-many-commands =
    { $limit ->
        [one] The program works, but it has { $commands } commands, and may have only { $limit }.
       *[other] The program works, but it has { $commands } commands, and may have at most { $limit }.
    }
task-too-many-moves = The program works, but it makes { $moves } moves, and it can be done in { $best }.
task-program-works =
    { $boards ->
        [one] Correct: the program works.
       *[other] Correct: the program works on all { $boards } boards.
    } { $commands ->
        [one] It has { $commands } command.
       *[other] It has { $commands } commands.
    }
task-needs-answer = Write your own answer, to show that the task can be done. Pupils never get it.
task-answer-fails = Your own answer does not pass yet. { $reason }
task-answer-passes =
    { $commands ->
        [one] Your own answer passes, with { $commands } command.
       *[other] Your own answer passes, with { $commands } commands.
    }
task-not-begun = There is no answer here yet.
task-wrong-kind-of-answer = This is an answer to another kind of task.

## Questions. $answer is a number, or a teacher's own words.

question-right = That's right!
question-wrong = “{ $answer }” is not the answer.
question-no-number = Type one whole number, in digits.
question-fit = The answer is “{ $answer }”.
question-needs-choices = Give at least two choices, none of them blank, and pick the right one.

## Hints. With $instead, the advice comes after going back.

hint-on-track =
    { $best ->
        [one] So far, so good: you can still finish in { $best } move in all.
       *[other] So far, so good: you can still finish in { $best } moves in all.
    }
hint-off-track =
    { $possible ->
        [one] This way takes at least { $possible } move in all, and the best way takes { $best }.
       *[other] This way takes at least { $possible } moves in all, and the best way takes { $best }.
    }
hint-wrong-move = It went wrong at move { $step }, from { $from } to { $to }. Everything before that is fine.
hint-good-move =
    { $instead ->
        [yes] Go back, and move from { $from } to { $to }.
       *[no] Next, move from { $from } to { $to }.
    }

## Grading

mistake-move = They moved from { $from } to { $to }.
grading-done =
    Graded { $hand_ins ->
        [one] { $hand_ins } hand-in
       *[other] { $hand_ins } hand-ins
    }, with { $problems ->
        [one] { $problems } problem
       *[other] { $problems } problems
    } to look at.
grading-duplicate = “{ $name }” handed in the same work again. It is counted once.
grading-same-name = “{ $name }” is the name on different hand-ins. Each has its own row.
grading-other-assignment = “{ $name }” handed in work for another assignment, “{ $title }”.
grading-other-tasks = “{ $name }” handed in work for an assignment with this title, but different tasks. Grade it with the link that the pupil was given.
grading-too-costly =
    { $tasks ->
        [one] “{ $name }” handed in work that takes far too long to run, so it is not judged in { $tasks } task.
       *[other] “{ $name }” handed in work that takes far too long to run, so it is not judged in { $tasks } tasks.
    }
grading-not-a-hand-in = This is a puzzle, a challenge or an assignment, not a hand-in. Ask the pupil to press “Copy my hand-in”.
grading-no-hand-in = There is no hand-in link here.
grading-out-of-time = Time ran out before this hand-in was graded.
