### Model-translated from ../en/.

task-number = Задача { $number }
task-number-extra = Задача { $number } (допълнителна)
attempt-start = Ще опитам аз
attempt-leave = Към решателя
attempt-goal = Цел
attempt-given = Дадената програма
attempt-answer = Твоето решение
attempt-use-own-board = Вземи дъската и старта от това решение
attempt-restart = Наново
attempt-step-through = Постъпково
attempt-more = Постави решение или въведи вариант
attempt-hint = Помощ
attempt-next-hint = Още помощ
attempt-go-back = Върни ме там
attempt-show-best = Покажи най-добро решение
attempt-hide-best = Към моето решение
attempt-new-puzzle = Нов пъзел
attempt-difficulty = Трудност
attempt-difficulty-easy = Лесно
attempt-difficulty-medium = Средно
attempt-difficulty-hard = Трудно
attempt-paste = Постави решение
attempt-paste-how-to = Решението се проверява веднага щом го поставиш.
attempt-best-answer =
    { $moves ->
        [one] Най-доброто решение е от { $moves } ход.
       *[other] Най-доброто решение е от { $moves } хода.
    }

question-name = Отговори на въпрос
question-aim = Отговори на въпроса.
question-how-to = Разгледай дъската, помисли и дай отговор.
question-check = Провери
question-asked = Въпросът
question-choices = Възможни отговори, по един на ред. Ако няма, отговорът е число.
question-right-choice = Верният отговор
question-right-number = Вярното число

pupil-untitled = Задание
pupil-welcome =
    { $tasks ->
        [one] Тук има { $tasks } задача. Работата ти се запазва на този компютър, докато решаваш, а накрая я предаваш.
       *[other] Тук има { $tasks } задачи. Работата ти се запазва на този компютър, докато решаваш, а накрая я предаваш.
    }
pupil-your-name = Име или прякор
pupil-returning = Продължаваш ли? Напиши същото име като преди.
pupil-start = Започни
pupil-found = На този компютър има работа на { $name }. Твоя ли е?
pupil-unsaved = Този браузър не може да запази работата ти. Преди да излезеш, избери „Предай“ и си запази копие.
pupil-may-forget = След време браузърът може да забрави работата ти. За да не я загубиш, избери „Предай“ и я запази като файл.
pupil-lose-work = Тази работа не е запазена. Ако не я предадеш, ще се загуби, когато затвориш страницата.
pupil-hand-in-first = Първо предай
pupil-leave-anyway = Излез все пак
pupil-invisible-name = Това име не се вижда. Напиши го с букви.
pupil-nameless = ученик без име
pupil-me = Аз
pupil-not-mine = Не, започвам наново
pupil-have-hand-in = Имаш работа от друг компютър?
pupil-open-hand-in = Отвори работата си
pupil-whose = Това е работата на { $name }.
pupil-continue-as = Продължи като { $name }
pupil-grade-it = Аз съм учител: ще я проверя
pupil-leave = Излез
pupil-tasks = Задачи
pupil-no-tasks = В това задание няма задачи.
pupil-not-you = Не си ти?
pupil-next = Следваща задача
pupil-finish = Завърши
pupil-finished = Всичко е готово!
pupil-finished-hand-in = Ако заданието е от учителя ти, предай работата си сега.
pupil-try-extra = Опитай по-трудна задача
pupil-next-lesson = Следващ урок
pupil-next-is = Следва „{ $title }“.
pupil-is-extra = (допълнителна)
pupil-has-comment = (с коментар)
pupil-comment = Коментар от учителя:
pupil-comments =
    { $count ->
        [one] Има коментар от учителя по { $count } задача.
       *[other] Има коментари от учителя по { $count } задачи.
    }
pupil-best-kept = Опитвай каквото искаш. Най-доброто ти решение се пази и се зачита то.
pupil-back-to-best = Към най-доброто ми решение
pupil-hand-in = Предай
pupil-progress =
    { $all ->
        [one] Дотук имаш решение на { $done } от { $all } задача. Копирай работата си и я постави на мястото, посочено от учителя.
       *[other] Дотук имаш решение на { $done } от { $all } задачи. Копирай работата си и я постави на мястото, посочено от учителя.
    }
pupil-copy = Копирай работата ми
pupil-save-file = Запази я като файл
pupil-your-hand-in = Твоята работа
pupil-keep-it = Запази си и копие. С него можеш да продължиш оттук на всеки компютър.
pupil-task-status =
    { $status ->
        [done] Задача { $number }: решена
        [begun] Задача { $number }: започната
       *[new] Задача { $number }: незапочната
    }
pupil-go-on = Продължи от { DATETIME($time, day: "numeric", month: "short", hour: "2-digit", minute: "2-digit") }
pupil-go-on-begun =
    { $begun ->
        [one] Продължи от { DATETIME($time, day: "numeric", month: "short", hour: "2-digit", minute: "2-digit") } ({ $begun } започната задача)
       *[other] Продължи от { DATETIME($time, day: "numeric", month: "short", hour: "2-digit", minute: "2-digit") } ({ $begun } започнати задачи)
    }

lms-download = Изтегли за Moodle (SCORM)
lms-file = { $title } (SCORM)
lms-state =
    { $state ->
        [saved] Запазено в курса
        [reviewing] Преглед: нищо не се запазва
       *[other] Не е запазено
    }
lms-finished = Резултатът ти е записан в курса. Не е нужно да предаваш нищо.
lms-too-large = Работата ти е твърде голяма, за да се запази в курса, но резултатът ти се зачита. Запази я като файл и следващия път го отвори тук.
lms-refused = Курсът не прие последните ти промени. Провери връзката с интернет или запази работата си като файл и следващия път го отвори тук.
lms-was-too-large = Последната ти работа беше твърде голяма, за да се запази в курса, затова това е по-ранна версия.
lms-unreadable = Копието на работата ти в курса не може да се прочете, затова задачите започват отначало. Резултатът ти остава.
lms-changed = Задачите са променени от последния път, затова започват отначало. Резултатът ти остава.
lms-closed = Курсът няма връзка с тази страница. Отвори дейността отново от курса, за да се зачете резултатът ти.
lms-not-yours = Тук можеш да отвориш само своята работа по тези задачи.
lms-open-file = Отвори моя файл

assign-title = Съставяне на задание
assign-how-to = Добавете задача за всяка дъска, после дайте линка на класа.
assign-title-field = Заглавие
assign-assignments = Задания
assign-start-new = Ново задание
assign-yours = Запазени в този браузър
assign-sent = Изпратени или проверени
assign-full = Едно задание побира най-много { $most } задачи. За повече започнете ново.
assign-instructions = Указания
assign-starter = Начална програма за учениците (по желание)
assign-once-sent = След като изпратите линка, пак можете да поправяте указанията и подсказките. Ако промените заглавието, дъска или цел, се получава ново задание и работите по него се водят отделно.
assign-parted = Вече сте изпратили това задание, а тази промяна го превръща в ново. Работите от стария линк остават при старата версия, в раздела „Провери“. Натиснете „Отмени“ или изпратете новия линк.
assign-hints = С подсказки
assign-write-hints = Напиши подсказки
assign-written-hints = Вашите подсказки, по една на ред
assign-extra = По-трудна допълнителна задача, която не влиза в резултата
assign-closing = Текст за учениците накрая (по желание)
assign-take-board = Вземи дъската от раздела „{ $puzzle }“
assign-solver = С достъп до решателя
assign-more = Още
assign-up = Премести нагоре
assign-down = Премести надолу
assign-remove = Премахни задачата
assign-change-board = Промени дъската
assign-setting-up = Дъска за задача { $task }
assign-setting-up-board = Дъска { $board } на задача { $task }
assign-own-answer = Вашето решение
assign-save-own = Запази мое копие с решенията
assign-own-file = { $title } (с решения)
assign-version-kept = Версията с Вашето решение и дъските към него се пази в „Задания“.
assign-was-sent = Линкът за учениците не съдържа Вашето решение. То е нужно само за листа с отговори.
assign-use-board = Използвай тази дъска
assign-keep-board = Остави както беше
assign-checking = Проверява се дали има решение…
assign-mend-first = Задача { $task } не може да се възложи в този вид. Първо я променете или я премахнете.
assign-get-link = Вземи линка
assign-preview = Виж като ученик
assign-grade = Провери
teach-name = Учител
teach-guide = Ръководство за учителя (на английски)
teach-page-assign = Задай
teach-page-grade = Провери
teach-page-term = Срок
teach-page-lessons = Уроци
teach-practice = Това е за упражнение, а не за изпит: решателят е общодостъпен и всеки може да види решението.
lessons-course = Учим се да програмираме
lessons-title = По един урок за всеки пъзел
lessons-note = Бележки за учителя
lessons-edit = Редактирай копие
assign-task-heading =
    { $extra ->
        [yes] Задача { $number } (допълнителна): { $puzzle }
       *[no] Задача { $number }: { $puzzle }
    }
lessons-length =
    { $extras ->
        [0] { $tasks } задачи за начинаещи.
        [one] { $tasks } задачи и { $extras } допълнителна, по-трудна.
       *[other] { $tasks } задачи и { $extras } допълнителни, по-трудни.
    }

grade-choose = Кое задание проверявате?
grade-assignment-link = Линк на заданието
grade-use-assignment = Провери това задание
grade-not-an-assignment = Това е пъзел или ученическа работа. Първо дайте линка или файла на самото задание.
grade-or-pick = Още неизпратени
grade-another = Провери друго
grade-hand-ins = Предадени работи
grade-how-to = Поставете какъвто и да е текст с предадени работи, например цяла колона от таблицата на Вашия формуляр. Може също да пуснете тук файл .xlsx, .csv или .zip от формуляра или да отворите линковете на работите.
grade-add = Добави ги
grade-add-to = Провери в „{ $title }“
grade-choose-files = Избери файлове
grade-export-csv = Изтегли CSV
grade-forget = Премахни от този браузър
grade-forget-warning = Така работите, резултатите и коментарите по това задание се премахват от този браузър. Самото задание остава. Ако Ви трябва CSV файлът, първо го изтеглете.
grade-forget-now = Премахни ги
grade-pasted-text = Поставен текст
grade-clicked-link = Отворен линк
grade-added = Работата на { $name } е в таблицата.
grade-needs-copy = Работата на { $name } е запазена. Сега дайте своето копие на заданието.
grade-table = Резултати
grade-show = Покажи
grade-rows = Ученици от { $first } до { $last }
grade-pupil = Ученик
grade-correct = Верни
grade-replay = { $name }, задача { $task }
grade-written = Какво е написано
grade-problems = За преглед
grade-more-problems = Извън списъка има още { $count }.
grade-problem-list = Списък за преглед
grade-place = { $source }, ред { $line }:
grade-summary =
    { $count ->
        [one] Проверена е { $count } работа.
       *[other] Проверени са { $count } работи.
    }
grade-summary-problems =
    { $count ->
        [one] Проверена е { $count } работа.
       *[other] Проверени са { $count } работи.
    } Има { $problems ->
        [one] { $problems } нещо
       *[other] { $problems } неща
    } за преглед.
grade-click-a-mark =
    { $pointer ->
        [finger] Докоснете резултат, за да видите решението ход по ход.
       *[mouse] Щракнете върху резултат, за да видите решението ход по ход.
    }
grade-not-begun = незапочнато
grade-unread = ? неразчетено
grade-not-judged = ? непроверено
grade-mark-correct = ✓ вярно
grade-mark-too-many = { $extra } в повече
grade-mark-too-long = твърде дълго
grade-mark-unfinished = недовършено
grade-mark-illegal = ✗ нарушение
grade-mark-wrong = ✗ грешно
grade-hints =
    { $count ->
        [one] { $count } подсказка
       *[other] { $count } подсказки
    }
grade-earlier =
    { $count ->
        [one] { $count } по-ранна
       *[other] { $count } по-ранни
    }
grade-earlier-by = По-ранна: { $name }
grade-more-for = Още за { $name }
grade-same-as = Същият ученик като
grade-pupil-at = { $name } ({ $email })
grade-pupil-from = { $name } ({ $source }, ред { $line })
grade-count-instead = Зачети тази работа
grade-shared-address = Работите на { $names } са дошли от един адрес, { $email }, затова са на един ред. Ако това са двама ученици, разделете ги от менюто на реда.
grade-nobody = никой друг
grade-part = Тази работа е на друг ученик
grade-solved-by = Решена от
grade-solved = { $solved } от { $all }
grade-commonest = Най-честа грешка
grade-mistake-count =
    { $count ->
        [one] { $count } ученик:
       *[other] { $count } ученици:
    }
grade-comment = Вашият коментар по задачата
grade-has-comment = с коментар
grade-copy-reply = Копирай линка за отговор
grade-reply-means = Линкът за отговор отваря работата на ученика с всички Ваши коментари.
grade-choose-outputs = Избери файлове с изхода от програмите за задача { $task }
grade-batches = Поставени текстове и файлове
grade-source-again = { $name } ({ $number })
grade-batch =
    { $more ->
        [0] { $source }
       *[other] { $source } и още { $more }
    }, { DATETIME($time, day: "numeric", month: "short", hour: "2-digit", minute: "2-digit") }: { $count ->
        [one] { $count } работа
       *[other] { $count } работи
    }
grade-version =
    { $count ->
        [0] { $title } ({ DATETIME($time, day: "numeric", month: "short", hour: "2-digit", minute: "2-digit") }, без работи)
        [one] { $title } ({ DATETIME($time, day: "numeric", month: "short", hour: "2-digit", minute: "2-digit") }, { $count } работа)
       *[other] { $title } ({ DATETIME($time, day: "numeric", month: "short", hour: "2-digit", minute: "2-digit") }, { $count } работи)
    }
grade-version-ungraded = { $title } ({ DATETIME($time, day: "numeric", month: "short", hour: "2-digit", minute: "2-digit") }, има работи за проверка)
grade-zip-too-large = Архивът „{ $name }“ съдържа над { $mebibytes } MiB или над { $files } файла, затова не беше прочетен.
grade-zip-too-deep = Архивът „{ $name }“ е вложен в твърде много други. Първо го разархивирайте.
grade-zip-damaged = Файлът „{ $name }“ е повреден или има парола. Изтеглете го отново.
grade-not-text = Файлът „{ $name }“ е във формат, който не може да се прочете. Запазете го като .xlsx, .csv или .txt.

term-title = Резултати за срока
term-empty = Още няма предадени работи по нито едно задание. Добавете ги в раздела „Провери“.
term-table = Резултати по задания
term-average = Средно
term-mark = { $mark }%
term-missing = няма
term-method = Резултатът е делът на решените задачи в последната работа на ученика, без допълнителните. Непредадените работи не влизат в средния резултат.
term-export-xlsx = Изтегли .xlsx
term-export-csv = Изтегли за е-дневник
term-file = Резултати за срока
term-no-address =
    { $count ->
        [one] Във файла за е-дневник липсва { $count } ученик, който няма имейл адрес. Настройте формуляра си да събира адреси.
       *[other] Във файла за е-дневник липсват { $count } ученици, които нямат имейл адрес. Настройте формуляра си да събира адреси.
    }
term-keep = Дневникът се пази само в този браузър, а той може да го забрави. Запазете си копие.
term-save-book = Запази дневника
term-open-book = Отвори дневник
term-book-file = Дневник, { DATETIME($time, day: "numeric", month: "short", year: "numeric") }
term-book-opened =
    { $count ->
        [one] В дневника Ви е добавено { $count } задание от файла.
       *[other] В дневника Ви са добавени { $count } задания от файла.
    }
term-not-a-book = Това не е дневник. Предадените работи се добавят в раздела „Провери“.
term-book-newer = Този дневник е от по-нова версия на Boardwalk. Презаредете страницата и опитайте пак.
term-book-damaged = Този дневник е непълен или повреден. Нищо не е променено.
term-book-damaged-at = Този дневник е повреден в запис { $record }. Нищо не е променено.

paper-worksheet = Работен лист
paper-key = Лист с отговори
paper-key-to = Отговори към „{ $title }“
paper-answer = Отговорът.
paper-own-answer = Примерно решение.
paper-no-own-answer = Линкът за учениците няма решение на тази задача. За да го отпечатате, отворете своето копие на заданието.
paper-other-answers = За всяка задача е дадено едно най-добро решение. Верни са и другите със същия брой ходове.
paper-name = Име
paper-back = Назад
paper-print = Печат
