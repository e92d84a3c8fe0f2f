### Model-translated from ../en/.

games-name = Игри
games-today = Днешните пъзели
games-streak =
    { $days ->
        [0] Реши един и започни серия
        [one] { $days } пореден ден
       *[other] { $days } поредни дни
    }
games-levels = { $puzzle }: нива
games-round =
    { $stars ->
        [0] { $title }: още не е решено
        [one] { $title }: { $stars } звезда
       *[other] { $title }: { $stars } звезди
    }
games-stars = Получаваш една звезда за решен пъзел, една за най-добро решение и една, ако минеш без помощ. Звездите се пазят в този браузър.
games-opened = Започнати предизвикателства

challenge-title = Предизвикателство „{ $puzzle }“
challenge-level = { $puzzle }, ниво { $level }
challenge-day = { $puzzle }, { DATETIME($date, day: "numeric", month: "short") }
challenge-restart = Наново
challenge-open-playground = Отвори в работилницата
challenge-press-run = Изглежда готова. Пусни я!
challenge-to-beat =
    { $best ->
        [yes]
            { $moves ->
                [one] Приятелят ти успя за { $moves } ход. А ти можеш ли?
               *[other] Приятелят ти успя за { $moves } хода. А ти можеш ли?
            }
       *[no]
            { $moves ->
                [one] Подобри този резултат: { $moves } ход.
               *[other] Подобри този резултат: { $moves } хода.
            }
    }
challenge-rival-solved = Приятелят ти се справи.

challenge-won = Успя!
challenge-star =
    { $star ->
        [solved] Решено
        [best]
            { $has ->
                [yes] Най-добро
               *[no] Има по-добро
            }
       *[unhinted]
            { $has ->
                [yes] Без помощ
               *[no] С помощ
            }
    }
challenge-against =
    { $outcome ->
        [won] Печелиш ти! Приятелят ти направи { $moves } хода.
        [lost]
            { $moves ->
                [one] Печели приятелят ти: { $moves } ход.
               *[other] Печели приятелят ти: { $moves } хода.
            }
       *[tied] С приятеля ти сте наравно.
    }
challenge-see-rival = Виж ходовете на приятеля си
challenge-rival-moves = Ето как се справи приятелят ти.
challenge-my-result = Към моя резултат
challenge-next = Продължи
challenge-send = Изпрати резултата
challenge-send-how = Приятелят ти ще види резултата ти веднага, а ходовете ти – чак след като завърши.
challenge-boast =
    { $moves ->
        [one] { $title }: успях за { $moves } ход. Твой ред е!
       *[other] { $title }: успях за { $moves } хода. Твой ред е!
    }
challenge-boast-solved = { $title }: успях. Твой ред е!

site-description = Три пъзела на шахматна дъска – за игра, решаване и преподаване. Ще намериш ли най-доброто решение?
site-picture = Кон на шахматна дъска по средата на обход
