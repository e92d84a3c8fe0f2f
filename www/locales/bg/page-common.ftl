### Model-translated from ../en/.

site-name = Boardwalk
puzzles = Пъзели
result = Резултат
solve = Реши
method = Метод
more = (още)
why = Защо?
explore = Изследвай
experiment = Експеримент
tool =
    { $pointer ->
        [finger] С докосване слагаш
       *[mouse] С щракване слагаш
    }
undo = Отмени
redo = Възстанови
close = Затвори
dismiss = Скрий
seed = Вариант
copied = Копирано
choose-file = Избери файл
save-copy = Запази копие
file-too-large = Файлът { $name } е над допустимите { $mebibytes } MiB.
too-large-to-watch = За този експеримент дъската трябва да има най-много { $most } полета.
size = { $rows } × { $columns }
move-count =
    { $moves ->
        [one] { $moves } ход
       *[other] { $moves } хода
    }

broken = Нещо се обърка на този екран. Работата ти е запазена: презареди страницата, за да продължиш.
unsaved = Този браузър не може да запази работата ти. Преди да излезеш, копирай линк или запази файл.
may-forget = След време браузърът може да забрави работата ти. Във файл тя е на сигурно място.
cannot-copy = Браузърът не позволи копирането. Копирай този текст ръчно.
cannot-print = Сайтът, който показва Boardwalk, не позволява печат. Отвори този адрес в отделен раздел и отпечатай оттам.
no-web-assembly = Boardwalk се нуждае от WebAssembly, а в този браузър го няма или е изключен. Опитай с нова версия на Firefox, Chrome, Edge или Safari.
cannot-load = Част от Boardwalk не се зареди. Провери връзката с интернет и презареди страницата.
too-old = Този браузър е твърде стар за Boardwalk. Нужен е поне Safari { $safari }, Chrome или Edge { $chrome } или Firefox { $firefox }.

job-working = Пресмята се…
job-cancel = Прекрати
job-cancelled = Прекратено, затова отговорът не е известен.
job-again = Опитай пак
job-crashed = Решателят спря, може би защото паметта не му стигна. Работата ти не е загубена и можеш да опиташ пак.

board-name =
    Дъска от { $rows ->
        [one] { $rows } ред
       *[other] { $rows } реда
    } и { $columns ->
        [one] { $columns } колона
       *[other] { $columns } колони
    }
board-help = Със стрелките минаваш от поле на поле, а с Shift – по десет наведнъж. Enter или интервал щраква върху полето. Плюс и минус сменят мащаба.
board-zoom-in = Увеличи
board-zoom-out = Намали
board-zoom-for-marks = Увеличи, за да видиш означенията.
board-fit = Покажи цялата дъска
board-pan = Влачи, за да местиш изгледа
board-menu-name = Дъска
board-menu-size = Размер (редове x колони)
board-menu-resize = Промени
board-menu-start = Стартово поле
board-menu-move = Премести
board-menu-density = Запълване { $percent }%
board-menu-fill = Запълни случайно
board-menu-clear = Изчисти
board-menu-paste = Постави дъска
board-menu-copy = Копирай дъската
board-menu-svg = Запази като SVG
board-menu-png = Запази като PNG
board-menu-use = Използвай тази дъска
picture-name = { $puzzle }, { $size }
board-as-text = Ред по ред: „.“ е свободно поле, а „#“ – блокирано

player-name = Плейър
player-first = Към началото
player-back = Стъпка назад
player-run = Пусни
player-pause = Пауза
player-forward = Стъпка напред
player-last = Към края
player-scrub = Ход
player-speed = Скорост
player-speed-slow = Бавно
player-speed-normal = Средно
player-speed-fast = Бързо
player-speed-fastest = Най-бързо
player-at-start = В началото
player-count = { $step } / { $total }
moves-list = Ходовете
moves-as-tables = Обходът в таблици
moves-numbered = Номерираната дъска
moves-square = Поле
moves-download = Изтегли ходовете
stepper-run = Пусни
stepper-stop = Спри
stepper-step = Една стъпка
stepper-restart = Наново
stepper-pace = Темпо
stepper-pace-slow = Бавно
stepper-pace-brisk = Средно
stepper-pace-fast = Бързо
player-move = Ход { $step } от { $total }: от { $from } на { $to }
moves-move = Ход
moves-row = Ред
moves-column = Колона

examples-name = Примери
examples-lesson = Урок
examples-received = Получени задачи
examples-yours = Твоите дъски
saved-entry = { $label } ({ DATETIME($time, day: "numeric", month: "short", hour: "2-digit", minute: "2-digit") })
saved-remove = Изтрий { $name }
saved-unreadable = Браузърът вече не може да прочете тази работа.
saved-lost = Браузърът вече не може да прочете част от запазената работа, затова тя не се показва.
saved-deleted = Изтрито от този браузър.
saved-untitled = Без заглавие

share-name = Сподели
share-title = Сподели този пъзел
share-way = Как да го споделиш
share-challenge = Като игра
share-with-answer = С решението
share-challenge-means = Приятелят ти получава игра без решението: „{ $aim }“
share-answer-means = Приятелят ти получава работилницата, както е тук, заедно с решателя.
share-no-game = От тази дъска не става игра. { $reason }
share-link = Линк
share-language = Език за учениците
share-language-own = Техният език
share-copy-link = Копирай линка
share-copy-code = Копирай кода
share-save-file = Запази като файл
share-qr = QR код
share-embed = Вгради в страница на курс
share-snippet = Постави това в HTML кода на страницата
share-too-long = Това не се побира в линк. Запази го като файл и изпрати него.
share-local = Този линк работи само на този компютър. Изпрати кода или файла или въведи публичния адрес на сайта в „Настройки“.
open-name = Отвори линк или файл
open-lead = Изпратиха ти нещо?
open-label = Постави линк или код
open-action = Отвори
open-neither = Това не е линк или файл на Boardwalk и не подхожда за този пъзел. { $reason }

settings-name = Настройки
settings-language = Език
settings-language-automatic = Автоматично
settings-model-translated = Този превод е направен от модел с изкуствен интелект и може да съдържа грешки.
settings-theme = Тема
settings-theme-system = Системна
settings-theme-light = Светла
settings-theme-dark = Тъмна
settings-notation = Полета
settings-notation-source = Автоматично
settings-notation-chess = Шахматно (E4)
settings-notation-row-column = Ред, колона (4,4)
settings-projector = Режим за проектор: едър текст, а ходовете се сменят с дистанционно
settings-leave-projector = Излез от режима за проектор
settings-address = Публичен адрес
settings-address-help = Ако Boardwalk е публикуван в интернет, линковете, които споделяш, ще водят там.
settings-bad-address = Това не е уеб адрес, затова няма да се използва.
settings-single-file = Boardwalk в един файл
settings-notices = Лицензи
