### Model-translated from ../en/.

program-forward = FORWARD
program-backward = BACKWARD
program-to-right = TORIGHT
program-to-left = TOLEFT
program-walk = { $direction } { $count }
program-reach = REACH { $square }

program-too-many-commands = Програмата може да има най-много { $limit } команди.
program-no-program = Тук още няма програма. Напиши BEGIN, няколко команди и END.
program-misspelled-word = Boardwalk не познава „{ $word }“. Може би имаш предвид { $suggestion }?
program-unknown-word = Царят не познава „{ $word }“. Командите му са FORWARD, BACKWARD, TORIGHT, TOLEFT и REACH. Ако това е коментар, сложи // пред него.
program-control-word = Тук са разрешени само прости команди, а „{ $word }“ не е такава. Напиши всяка команда поотделно.
program-unexpected = „{ $text }“ няма място тук. Всяка команда започва с думата си и има едно число или едно поле.
program-missing-count = След { $direction } трябва брой ходове, с цифри, например { $direction } 2.
program-negative-count = Броят ходове не може да е отрицателен. За обратната посока напиши { $action }.
program-not-a-whole-number = Напиши цяло число без десетична точка или запетая, а не { $text }.
program-count-too-large = Това число е твърде голямо. Програмата може да направи най-много { $limit } хода.
program-missing-square = След REACH трябва поле, например REACH E4.
program-no-such-square = На тази дъска { $size } няма поле { $text }. Полетата ѝ са от A1 до { $top_right } (с латински букви) или от 0,0 до { $bottom_right }.
program-unclosed-comment = Тук започва коментар, който не е затворен. Затвори го с { $close }.
program-commands-in-braces = Фигурните скоби ограждат коментар, затова царят би пропуснал всички команди тук. Махни скобите, а ако това наистина е коментар, използвай //.
program-misplaced-begin = BEGIN се пише само веднъж, преди първата команда.
program-missing-end = Програмата има BEGIN, значи трябва да има и END.
program-after-end = Това стои след думата END, с която завършва програмата, и никога няма да се изпълни. Дали някой END не е излишен или сложен твърде рано?
program-unclosed-block = Този блок { $word } няма END.
program-unknown-name = „{ $word }“ не е дума от езика и няма процедура с такова име.
program-other-piece = „{ $word }“ е дума за другата фигура. Царят ходи, а конят скача.
program-other-language = Тук пишем { $suggestion }, а не „{ $word }“.
program-expected-value = Тук, на същия ред, трябва да има число или условие.
program-expected-name = Тук трябва да има име, например стъпки.
program-expected-way = Тук трябва да има посока: FORWARD, BACKWARD, TORIGHT или TOLEFT.
program-unclosed-bracket = Тази скоба не е затворена.
program-expected = Тук трябва да има „{ $expected }“.
program-number-too-large = Това число е твърде голямо. Най-голямото е 9223372036854775807.
program-reserved-word = „{ $word }“ е дума от езика и не може да бъде име. Избери друго.
program-too-deep = Един в друг могат да се вложат най-много { $limit } блока и скоби.
program-misplaced-else = Това ELSE не принадлежи на никое IF. Блокът IF завършва с END след частта ELSE, а не преди нея.
program-misplaced-procedure = Процедурите се пишат най-отгоре, преди BEGIN.
program-no-main-part = Тези процедури още не се извикват никъде. Добави след тях BEGIN, извикване и END.
program-defined-twice = Името „{ $name }“ е използвано два пъти. Избери различни имена.
program-wrong-arguments =
    { $expected ->
        [0] „{ $name }“ не приема стойности в скобите си, а получава { $found }.
        [one] „{ $name }“ приема { $expected } стойност в скобите си, а получава { $found }.
       *[other] „{ $name }“ приема { $expected } стойности в скобите си, а получава { $found }.
    }
program-never-set = „{ $name }“ никъде не получава стойност. Първо я задай, например { $name } := 1.
program-misspelled-variable = „{ $name }“ никъде не получава стойност. Може би имаш предвид { $suggestion }?
program-set-elsewhere = Променливата „{ $name }“ е от друга част на програмата. Подай я в скоби или я върни с командата RETURN.
program-loop-variable-set = Променливата „{ $name }“ е брояч на цикъла FOR, затова не може да се променя в него.
program-needs-number = Тук трябва число, а не TRUE или FALSE.
program-needs-truth = Тук трябва условие, а не число. Напиши цялото сравнение, например x = 2.
program-not-offered = В тази задача думата { $word } не е разрешена.
program-no-variables = В тази задача не са разрешени променливи.

program-block-habit =
    { $habit ->
        [braces] Тук фигурните скоби ограждат коментар. Напиши командите след { $word } без тях и завърши с END.
        [brackets] След { $word } не трябват квадратни скоби. Напиши командите и завърши с END.
        [begin] Блокът { $word } няма нужда от свое BEGIN. Командите му продължават до неговия END.
        [step] Цикълът { $word } брои само нагоре, с по едно. Други числа можеш да пресметнеш от променливата му.
       *[for] Цикълът { $word } се пише така: FOR k := 0 TO 3 DO … END. Броят се и първото, и последното число.
    }
program-habit =
    { $habit ->
        [slash] Тук има само цели числа. За деление пиши DIV, което закръгля надолу.
        [floor] С // започва коментар. За деление пиши DIV. Ако това наистина е коментар, сложи ; пред него.
        [power] Тук няма { $text }. Използвай умножение, например n * n.
        [order] Пиши <= или >=, като знакът = е втори.
        [logic] Вместо { $text } използвай думите AND, OR, NOT.
        [shortcut] За да промениш променлива, напиши целия израз, например n := n + 1.
        [declaration] Променливите не се декларират и не им се задава тип. Просто дай стойност, например n := 1.
        [text] Тук няма текстове. След PRINT се пише число или условие.
        [break] Тук няма { $text }. Сложи цикъла в процедура и излез от нея с командата RETURN.
        [until] Тук няма { $text }. Напиши WHILE NOT … DO … END.
        [elif] Напиши ELSE IF като две думи на един ред.
        [end-else] Блокът IF има само един END, след частта ELSE.
       *[end-what] Пише се само END, каквото и да затваря.
    }

walk-off-board = С командата { $action } царят би излязъл от дъската. Той спира на { $last }.
walk-hits-wall = С командата { $action } царят би се ударил в стената на { $wall }. Той спира на { $last }.
walk-no-route = Командата { $action } не може да се изпълни: стени преграждат всички пътища. Царят остава на { $last }.
walk-too-many-moves = Програмата може да направи най-много { $limit } хода, а с командата { $action } ще станат повече. Царят спира на { $last }.
walk-too-much-routing = За да намери пътища покрай тези стени, Boardwalk трябва да разгледа над { $limit } полета, затова се отказа при { $action }, на { $last }. Опитай с по-малко или по-къси премествания.
walk-out-of-time = Времето изтече при { $action }, когато царят беше на { $last }.
walk-failed-check = Решението на Boardwalk не мина собствената му проверка, затова не се показва. Грешката е в Boardwalk, а не в твоята програма.

run-jump-off-board = С командата JUMP { $way } конят би излязъл от дъската. Той спира на { $last }.
run-jump-into-hole = С командата JUMP { $way } конят би паднал в дупката на { $square }. Той спира на { $last }.
run-jump-revisits = С командата JUMP { $way } конят би стъпил на { $square }, където вече е бил. Той спира на { $last }.
run-no-such-way = Скоковете са номерирани от 0 до 7, така че няма скок { $way }.
run-not-free = Скок { $way } от { $last } не е свободен, затова няма EXITS. Първо го провери с условието FREE.
run-back-at-start = Конят е на старта, затова BACK няма какво да отмени.
run-negative-count = Тук се получава { $count }, а броят не може да е отрицателен.
run-nothing-to-choose = RANDOM се нуждае от поне 1 възможност за избор, а тук се получава { $bound }.
run-division-by-zero = Тук се дели на 0.
run-overflow = Тук се получава твърде голямо число.
run-no-value = „{ $name }“ още няма стойност.
run-no-result = Процедурата „{ $name }“ завърши, без да върне стойност. Тя винаги трябва да стига до RETURN със стойност.
run-too-many-calls = Незавършените извиквания биха станали повече от { $limit }. Спира ли някога тази процедура да извиква себе си?
run-too-many-values = Незавършените извиквания биха пазили повече от { $limit } стойности. Спира ли някога тази процедура да извиква себе си?
run-too-many-lines = Програмата може да изведе най-много { $limit } реда.
run-too-many-commands = Записан с прости команди, този път би имал повече от { $limit } команди.
run-out-of-steps =
    { $is_in_loop ->
        [yes] Програмата още е в този цикъл, когато стига допустимия брой стъпки: { $limit }. Цикълът може да е безкраен, а може и да е просто дълъг.
       *[no] Програмата още работи, когато стига допустимия брой стъпки: { $limit }.
    }
run-endless-loop = Този цикъл е безкраен: все се връща в точно същото състояние.
run-out-of-time = Тук времето изтече.
run-called-from = В процедурата „{ $name }“, извикана от ред { $line }.

asked-square = { $word } пита за { $square }: { $answer }
asked-off-board = { $word } пита за поле извън дъската: { $answer }
