### Model-translated from ../en/.

document-no-code = Тук няма линк или файл на Boardwalk. Копирай целия линк заедно с частта след #.
document-several-codes = Тук има няколко различни линка. Отваряй ги един по един.
document-code-cut = Този линк е непълен. Копирай го отново целия или поискай файл.
document-code-altered = Този линк е променен по пътя. Копирай го отново или поискай файл.
document-newer-version = За това е нужна по-нова версия на Boardwalk. Презареди страницата или вземи последната версия.
document-link-too-large = Един линк побира до { $mebibytes } MiB, а това е повече. Използвай файл.
document-text-too-long = Boardwalk може да прочете до { $mebibytes } MiB, а това е повече.
document-file-cut = Този файл е непълен. Поискай ново копие.
document-file-malformed = В този файл има грешка: { $detail }.

document-in-task = Задача { $task }: { $sentence }
document-square-not-free = Стартът, финалът и звездите трябва да са на свободни полета, а { $square } не е свободно.
document-square-used-twice = Стартът, финалът и звездите трябва да са на различни полета, а две от тях са на { $square }.
document-too-many-stars = Звезда може да има на най-много { $limit } полета.
document-nothing-to-substitute = Команди за замяна има само в програма за царя.
document-no-such-game = Този пъзел не може да се играе с такава цел.
document-too-many-boards = Задача за програма може да има най-много { $limit } дъски.
document-too-many-tasks = Едно задание може да има най-много { $limit } задачи.
document-more-answers-than-tasks = В тази работа решенията са повече от задачите.
