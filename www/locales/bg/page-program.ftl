### Model-translated from ../en/.

program = Програма
program-placeholder =
    { $dialect ->
        [jumper] BEGIN JUMP 7; END
       *[walker] BEGIN FORWARD 2; END
    }
program-insert = Добави команда
program-reword = Препиши с български думи
program-completions = Предложения
program-selection-deleted = Маркираното е изтрито
program-fix-change = Промени на { $text }
program-fix-remove = Премахни го
program-fix-line = Поправи ред { $line }: { $text }
program-fix-line-remove = Поправи ред { $line }: премахни излишното
program-how-to =
    { $pointer ->
        [finger] Сглоби програмата с бутоните под нея или я докосни, за да пишеш.
       *[mouse] Напиши команда или натисни някой от бутоните над програмата.
    }
keypad-count = Брой
keypad-less = С едно по-малко
keypad-more = С едно повече
keypad-other = Други редове
keypad-shift-up = Премести реда нагоре
keypad-shift-down = Премести реда надолу
keypad-type = Пиши с клавиатурата
keypad-line-up = Към горния ред
keypad-line-down = Към долния ред
keypad-remove = Премахни този ред
keypad-pick-square =
    { $pointer ->
        [finger] Докосни полето, до което да стигне царят.
       *[mouse] Щракни върху полето, до което да стигне царят, или напиши името му.
    }
reference = Всички думи
reference-test = условие
reference-name = име
keypad-new-procedure = част
reference-foot = Процедурите се пишат преди BEGIN. Всичко след // е коментар. За да сложиш стоп-точка, натисни номера на реда или F9.
word-meaning =
    { $word ->
        [FORWARD] мести нагоре по дъската
        [BACKWARD] мести надолу по дъската
        [TOLEFT] мести към колона A
        [TORIGHT] мести по-далеч от колона A
        [REACH] отива до това поле
        [JUMP] прави скока с този номер, от 0 до 7
        [BACK] отменя последния скок
        [BEGIN] започва главната част
        [END] затваря блок
        [REPEAT] повтаря толкова пъти
        [TIMES] завършва първия ред на REPEAT
        [WHILE] повтаря, докато условието е вярно
        [FOR] брои от едно число до друго включително
        [TO] задава последното число на цикъла FOR
        [DO] завършва първия ред на цикъл
        [IF] избира според условие
        [THEN] какво става, ако условието е вярно
        [ELSE] какво става, ако условието не е вярно
        [variable] дава стойност на променлива
        [PROCEDURE] дава име на част от програмата, за да я извикаш с име(2)
        [RETURN] излиза от процедура с резултат
        [PRINT] показва стойност
        [FREE]
            { $dialect ->
                [jumper] дали този скок е възможен
               *[walker] дали царят може да тръгне натам
            }
        [SEEN]
            { $dialect ->
                [jumper] дали полето на този скок вече е част от пътя
               *[walker] дали царят е бил на съседното поле в тази посока
            }
        [EXITS] колко свободни скока ще има след този
        [REMAINING]
            { $dialect ->
                [jumper] колко полета още не са посетени
               *[walker] колко звезди още не са посетени
            }
        [DONE]
            { $dialect ->
                [jumper] дали обходът е завършен
               *[walker] дали всички звезди са посетени
            }
        [ROW] редът на фигурата, от 0 най-горе
        [COLUMN] колоната на фигурата, от 0 най-вляво
        [place] къде е фигурата, от 0 горе вляво
        [ROWS] височината на дъската
        [COLUMNS] ширината на дъската
        [size] размерът на дъската
        [RANDOM] число от 0 до даденото минус 1
        [arithmetic] цели числа; DIV закръгля надолу
        [DIV] дели и закръгля надолу
        [MOD] остатъкът при деление
        [comparison] сравняват; <> значи „различно“
        [logic] свързват условия
        [NOT] обратното на условието
        [AND] дали и двете условия са верни
        [OR] дали поне едно условие е вярно
        [TRUE] стойност на условие
        [FALSE] стойност на условие
       *[other] { "" }
    }

stride = Стъпка
stride-move = Ход
stride-statement = Ред
stride-over = Без влизане
stride-out = С излизане
stride-breakpoint = Стоп-точка
stride-back = BACK
stride-no-breakpoint = Натисни номера на ред, за да сложиш стоп-точка.
stride-stop-looking = Търсене… Спри
player-scrub-steps = Стъпка
player-speed-racing = Турбо
player-step = Стъпка { $step } от { $total }, ред { $line }.
player-move-only = Ход { $step } от { $total }
player-at-end = В края
player-count-so-far = { $step } / { $total }…
steps-so-far =
    { $count ->
        [one] { $count } стъпка досега
       *[other] { $count } стъпки досега
    }
calls = Извиквания и променливи
calls-main = главна част
calls-line = ред { $line }
calls-more =
    { $count ->
        [one] И още { $count } по-ранно извикване.
       *[other] И още { $count } по-ранни извиквания.
    }
printed = Изведено
printed-earlier =
    { $count ->
        [one] { $count } по-ранен ред не е показан.
       *[other] { $count } по-ранни реда не са показани.
    }
share-at-step =
    { $own ->
        [no] Изпрати пуснатата програма вместо моята, на стъпка { $count }
       *[yes] Да се отвори на стъпка { $count }
    }
share-at-move =
    { $own ->
        [no] Изпрати пуснатата програма вместо моята, на ход { $count }
       *[yes] Да се отвори на ход { $count }
    }

brief-name = Напиши програма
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
       *[variable] променливи
    }
brief-at-most =
    { $commands ->
        [one] Използвай само { $commands } команда.
       *[other] Използвай най-много { $commands } команди.
    }
brief-in-fewest-moves = Направи възможно най-малко ходове.
brief-without = Не използвай { $words }.
brief-aim = Изискване
brief-aim-works = Всяка работеща програма
brief-aim-commands = Малко команди
brief-aim-fewest-moves = Най-малко ходове
brief-most-commands = Най-много команди
brief-words = Разрешени думи
brief-board = Дъска
brief-boards =
    { $count ->
        [one] { $count } дъска
       *[other] { $count } дъски
    }
brief-boards-how-to = Една и съща програма трябва да работи на всички дъски, така че изреждането на ходове не помага. Задачата може да има до { $most } дъски.
brief-change-board = Промени дъска { $board }
brief-remove-board = Премахни дъска { $board }
brief-add-copy = Добави копие
brief-add-random = Добави случайна
brief-board-verdict =
    { $mark ->
        [yes] Дъска { $board }: успех
        [no] Дъска { $board }: неуспех
       *[unknown] Дъска { $board }
    }
brief-show-board = Покажи дъска { $board }
brief-size =
    { $commands ->
        [one] { $commands } команда досега.
       *[other] { $commands } команди досега.
    }
