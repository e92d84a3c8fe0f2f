### Model-translated from ../en/.

placed = Ред { $line }, знак { $column }: { $sentence }
list-more = още { $count }
out-of-time = Времето изтече, преди отговорът да стане известен.
out-of-memory = За това е нужна повече памет от разрешените { $mebibytes } MiB.

seen-also = { $before }, { $next }
seen-square = { $square }
seen-piece = { $piece }
seen-free = празно
seen-wall = стена
seen-hole = дупка
seen-black = черно
seen-white = бяло
seen-start = старт
seen-visited = посетено, номер { $number }
seen-star = звезда
seen-star-collected = звезда, взета
seen-finish = финал
seen-legal-move = възможен ход
seen-chosen = избрано
seen-crossed = зачеркнато
seen-asked-yes = проверено: да
seen-asked-no = проверено: не
seen-asked-number = проверено: { $number }
seen-ringed = оградено
seen-fixed = никога не може да се премести
seen-forced = трябва да се премести
seen-group = група { $number }
seen-joined = свързано с { $square }
seen-onward =
    { $jumps ->
        [one] { $jumps } изход
       *[other] { $jumps } изхода
    }
seen-cost =
    { $placements ->
        [one] { $placements } поставяне
       *[other] { $placements } поставяния
    }
