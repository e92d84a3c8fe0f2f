### Model-translated from ../en/.

king-ran =
    { $moves ->
        [one] Царят прави { $moves } ход.
       *[other] Царят прави { $moves } хода.
    }
king-ran-stars =
    { $left ->
        [0] { king-ran } Посещава всички звезди.
        [one] { king-ran } Пропуска { $left } звезда.
       *[other] { king-ran } Пропуска { $left } звезди.
    }

king-no-saving =
    { $moves ->
        [one] Програмата вече е най-кратката! Прави { $moves } ход.
       *[other] Програмата вече е най-кратката! Прави { $moves } хода.
    }
king-saving =
    { $saved ->
        [one] Така се пести { $saved } ход: { $after } вместо { $before }.
       *[other] Така се пестят { $saved } хода: { $after } вместо { $before }.
    }
king-no-diagonal-saving =
    { $straight ->
        [one] Никоя двойка команди не пести ход. Царят прави { $straight } ход, а с REACH по диагонал би направил { $diagonal }.
       *[other] Никоя двойка команди не пести ход. Царят прави { $straight } хода, а с REACH по диагонал би направил { $diagonal }.
    }
king-diagonal-saving =
    { $saved ->
        [one] С REACH по диагонал се пести { $saved } ход: { $after } вместо { $before }. С REACH направо, както е сега, царят прави { $straight }.
       *[other] С REACH по диагонал се пестят { $saved } хода: { $after } вместо { $before }. С REACH направо, както е сега, царят прави { $straight }.
    }
king-written-out =
    { $commands ->
        [one] Първо пътят се записва като { $commands } проста команда. { $sentence }
       *[other] Първо пътят се записва като { $commands } прости команди. { $sentence }
    }
king-not-a-pair = REACH може да замени само две съседни команди: едната нагоре или надолу, а другата наляво или надясно.
king-pairs-overlap = Команда { $command } е в две двойки. Тя може да се замени само веднъж.

king-loops-found =
    { $after ->
        [one] За същите ходове стига { $after } команда вместо { $before }.
       *[other] За същите ходове стигат { $after } команди вместо { $before }.
    }
king-loops-none =
    { $after ->
        [one] Програмата има { $after } команда и с цикли не става по-кратка.
       *[other] Програмата има { $after } команди и с цикли не става по-кратка.
    }
king-loops-longer = Само с премествания и REPEAT за същите ходове трябват { $after } команди. Тази програма има едва { $before }.
king-loops-too-long = „Намери цикли“ работи с път до { $limit } хода, а този е по-дълъг. REACH се брои за поне един ход.

king-original-stops = Самата програма не стига до края. { $reason }
king-right-path =
    { $moves ->
        [one] Този път следва програмата и е от { $moves } ход.
       *[other] Този път следва програмата и е от { $moves } хода.
    }
king-wrong-start =
    { $from_one ->
        [yes] Списъкът започва от { $found }, а трябва да започва от полето на царя, { $start }. Ако даваш редове и колони, брой ги от 0.
       *[no] Списъкът започва от { $found }, а трябва да започва от полето на царя, { $start }.
    }
king-not-a-move = Ход { $step }, от { $from } на { $to }, не е ход на цар. Царят се мести с по едно поле.
king-onto-wall = Ход { $step }, от { $from } на { $to }, води в стена.
king-wrong-way = Ход { $step }, от { $from } на { $to }, не следва команда { $command }, { $action }.
king-extra-move = Ход { $step }, от { $from } на { $to }, е след края на програмата.
king-path-ends-early =
    { $moves ->
        [one] Списъкът свършва след { $moves } ход, преди царят да е изпълнил команда { $command }, { $action }.
       *[other] Списъкът свършва след { $moves } хода, преди царят да е изпълнил команда { $command }, { $action }.
    }

king-best-program =
    { $moves ->
        [one] По-кратко няма! Тази програма прави { $moves } ход.
       *[other] По-кратко няма! Тази програма прави { $moves } хода.
    }
king-longer-program =
    { $moves ->
        [one] Тази програма е по правилата, но прави { $moves } ход. Най-добрата прави { $minimum }.
       *[other] Тази програма е по правилата, но прави { $moves } хода. Най-добрата прави { $minimum }.
    }
king-command-changed = { $found } стои на мястото на команда { $command }, { $action }. Всяка команда или остава, или се заменя в двойка.
king-no-pair-here = REACH не може да замени команда { $command }, { $action }. Заменят се точно две команди: една нагоре или надолу и една наляво или надясно.
king-wrong-target = Команди { $command } и { $next } водят до { $end }, а не до { $found }.
king-extra-command = { $found } идва, след като дадената програма вече е свършила.
king-program-ends-early = Тази програма свършва твърде рано: в нея няма нищо за команда { $command }, { $action }.

king-generated = Вариант { $seed } дава този пъзел { $size }, в който царят тръгва от { $start }.
king-no-stars = Сложи звезда поне на едно поле, за да я посети царят.
king-star-out-of-reach = Стените не пускат царя до звездата на { $square }.
king-task-mistake = В програмата на задачата има грешка. { $reason }
king-task-stops = Програмата на задачата не стига до края. { $reason }
king-reach-forbidden = В тази задача командата REACH не е разрешена. Използвай FORWARD, BACKWARD, TORIGHT и TOLEFT.
king-stars-left = На царя му остава да посети { $squares }.
king-stars-visited-slowly =
    { $moves ->
        [one] Царят посещава всички звезди за { $moves } ход, а може и за { $best }.
       *[other] Царят посещава всички звезди за { $moves } хода, а може и за { $best }.
    }
king-stars-visited =
    { $moves ->
        [one] По-кратко няма! Царят посещава всички звезди за { $moves } ход.
       *[other] По-кратко няма! Царят посещава всички звезди за { $moves } хода.
    }
king-every-star =
    { $moves ->
        [one] Царят посещава всички звезди за { $moves } ход.
       *[other] Царят посещава всички звезди за { $moves } хода.
    }
king-more-to-save =
    { $moves ->
        [one] Сега програмата прави { $moves } ход, а с друга двойка може да се спести още.
       *[other] Сега програмата прави { $moves } хода, а с друга двойка може да се спести още.
    }

king-wrong-command = Грешката е при { $action }, на ред { $line }. Всичко преди това е наред.
king-wrong-pair-on-line = Грешката е в замяната на { $first } и { $second }, на ред { $line } от дадената програма. Тази двойка пречи на по-добър избор.
king-wrong-pair = Грешката е в замяната на команди { $command } и { $next } ({ $first } и { $second }). Тази двойка пречи на по-добър избор.
king-mistake-pair = Команди { $command } и { $next } са взети като двойка.
king-mistake-command = Команда { $action } от поле { $square }.
king-use-loops =
    { $commands ->
        [one] Потърси ходове, които се повтарят. За същите ходове на тази дъска стига { $commands } команда.
       *[other] Потърси ходове, които се повтарят. За същите ходове на тази дъска стигат { $commands } команди.
    }
king-good-star =
    { $instead ->
        [yes] Върни се и мини по най-краткия път от { $from } до звездата на { $to }.
       *[no] Сега мини по най-краткия път от { $from } до звездата на { $to }.
    }
king-good-pair-on-line =
    { $instead ->
        [yes] Върни се и замени { $first } и { $second }, на ред { $line } от дадената програма.
       *[no] Сега замени { $first } и { $second }, на ред { $line } от дадената програма.
    }
king-good-pair =
    { $instead ->
        [yes] Върни се и замени команди { $command } и { $next } ({ $first } и { $second }).
       *[no] Сега замени команди { $command } и { $next } ({ $first } и { $second }).
    }
