### Model-translated from ../en/.

placed = Zeile { $line }, Zeichen { $column }: { $sentence }
list-more =
    { $count ->
        [one] { $count } weiteres
       *[other] { $count } weitere
    }
out-of-time = Die Zeit war um, bevor das Ergebnis feststand.
out-of-memory = Das braucht mehr als die erlaubten { $mebibytes } MiB Speicher.

seen-also = { $before }, { $next }
seen-square = { $square }
seen-piece = { $piece }
seen-free = leer
seen-wall = Mauer
seen-hole = Loch
seen-black = schwarz
seen-white = weiß
seen-start = Start
seen-visited = besucht, Nummer { $number }
seen-star = Stern
seen-star-collected = Stern, gesammelt
seen-finish = Ziel
seen-legal-move = erlaubter Zug
seen-chosen = gewählt
seen-crossed = durchgestrichen
seen-asked-yes = abgefragt: ja
seen-asked-no = abgefragt: nein
seen-asked-number = abgefragt: { $number }
seen-ringed = eingekreist
seen-fixed = kann nie ziehen
seen-forced = muss ziehen
seen-group = Gruppe { $number }
seen-joined = verbunden mit { $square }
seen-onward =
    { $jumps ->
        [one] { $jumps } Folgesprung
       *[other] { $jumps } Folgesprünge
    }
seen-cost =
    { $placements ->
        [one] { $placements } Platzierung
       *[other] { $placements } Platzierungen
    }
