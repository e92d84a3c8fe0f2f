### Model-translated from ../en/.

task-fit =
    { $moves ->
        [one] Има решение, най-краткото е от { $moves } ход.
       *[other] Има решение, най-краткото е от { $moves } хода.
    }
task-nothing-to-do = Тук няма какво да се прави: задачата вече е решена.
task-wrong-kind-of-step = Тази задача не се решава по този начин.
task-on-board = Дъска { $board }: { $sentence }
task-too-many-commands =
    { $limit ->
        [one] Програмата работи, но има { $commands } команди, а е разрешена само { $limit }.
       *[other] Програмата работи, но има { $commands } команди, а са разрешени най-много { $limit }.
    }
task-too-many-moves = Програмата работи, но прави { $moves } хода, а може да се мине и с { $best }.
task-program-works =
    { $boards ->
        [one] Вярно: програмата работи.
       *[other] Вярно: програмата работи на всяка от тези { $boards } дъски.
    } { $commands ->
        [one] Има { $commands } команда.
       *[other] Има { $commands } команди.
    }
task-needs-answer = Напишете свое решение, за да покажете, че задачата е решима. Учениците не го получават.
task-answer-fails = Вашето решение още не минава проверката. { $reason }
task-answer-passes =
    { $commands ->
        [one] Вашето решение минава проверката и има { $commands } команда.
       *[other] Вашето решение минава проверката и има { $commands } команди.
    }
task-not-begun = Тук още няма решение.
task-wrong-kind-of-answer = Това е решение на друг вид задача.

question-right = Точно така!
question-wrong = „{ $answer }“ не е верният отговор.
question-no-number = Напиши едно цяло число с цифри.
question-fit = Отговорът е „{ $answer }“.
question-needs-choices = Дайте поне два възможни отговора, без празни, и посочете верния.

hint-on-track =
    { $best ->
        [one] Дотук добре: все още можеш да завършиш с общо { $best } ход.
       *[other] Дотук добре: все още можеш да завършиш с общо { $best } хода.
    }
hint-off-track =
    { $possible ->
        [one] Така ще ти трябва общо поне { $possible } ход, а най-доброто решение е от { $best }.
       *[other] Така ще ти трябват общо поне { $possible } хода, а най-доброто решение е от { $best }.
    }
hint-wrong-move = Грешката е в ход { $step }, от { $from } на { $to }. Всичко преди него е наред.
hint-good-move =
    { $instead ->
        [yes] Върни се и играй от { $from } на { $to }.
       *[no] Сега играй от { $from } на { $to }.
    }

mistake-move = Ход от { $from } на { $to }.
grading-done =
    { $hand_ins ->
        [one] Проверена е { $hand_ins } работа.
       *[other] Проверени са { $hand_ins } работи.
    } Има { $problems ->
        [one] { $problems } проблем
       *[other] { $problems } проблема
    } за преглед.
grading-duplicate = Работата на „{ $name }“ е предадена повторно. Брои се веднъж.
grading-same-name = Името „{ $name }“ стои на различни работи. Всяка е на отделен ред.
grading-other-assignment = Работата на „{ $name }“ е по друго задание: „{ $title }“.
grading-other-tasks = Работата на „{ $name }“ е по задание със същото заглавие, но с други задачи. Проверете я с линка, който е получил ученикът.
grading-too-costly =
    { $tasks ->
        [one] Работата на „{ $name }“ се изпълнява прекалено дълго, затова { $tasks } задача не е проверена.
       *[other] Работата на „{ $name }“ се изпълнява прекалено дълго, затова { $tasks } задачи не са проверени.
    }
grading-not-a-hand-in = Това е пъзел, предизвикателство или задание, а не предадена работа. Помолете ученика да натисне „Копирай работата ми“.
grading-no-hand-in = Тук няма линк към предадена работа.
grading-out-of-time = Времето изтече, преди тази работа да бъде проверена.
