### Model-translated from ../en/.

merge-name = Fusion
merge-title = Schwarze Felder verschmelzen
merge-task = Verschmilz schwarze Felder diagonal nach oben und beende das Spiel in möglichst wenigen Zügen.
merge-how-to-paint =
    { $pointer ->
        [finger] Zum Färben tippen
       *[mouse] Zum Färben klicken oder ziehen
    }
merge-method-auto = Matching
merge-method-bfs = Breitensuche
merge-drags-on = Diese Methode sucht vielleicht stundenlang. „Matching“ ist genauso exakt und viel schneller.
merge-switch-to-matching = Mit Matching lösen
merge-grid-after =
    { $step ->
        [0] Das Raster am Anfang
       *[other] Das Raster nach Zug { $step }
    }
merge-copy-grid = Als 0 und 1 kopieren
merge-grid-as-text = Zeile für Zeile: 1 ist schwarz, 0 ist weiß
merge-positions-so-far =
    { $count ->
        [one] Bisher { $count } Stellung
       *[other] Bisher { $count } Stellungen
    }
merge-rules =
    Jedes Feld ist schwarz oder weiß. Bei einem Zug geht ein schwarzes Feld einen Schritt nach links oben oder rechts oben auf ein anderes schwarzes Feld. Sein alter Platz wird weiß.
    Das Spiel ist zu Ende, wenn kein Zug mehr möglich ist. Wie viele Züge braucht man dafür mindestens, und welche sind es?
    Alle Zugfolgen durchzuprobieren klappt bei einem winzigen Raster, bei einem großen dauert es ewig. „Warum?“ und „Erkunden“ zeigen einen viel schnelleren Weg.
merge-source = Auch auf CodeChef gestellt, als „Ada Pawns“ (ADAPWN).

merge-why-fixed =
    { $count ->
        [one] { $count } Feld kann nie ziehen: Diagonal darüber ist nichts Schwarzes.
       *[other] { $count } Felder können nie ziehen: Diagonal darüber ist nichts Schwarzes.
    }
merge-why-forced =
    { $count ->
        [one] { $count } Feld ist im Zugzwang, weil es diagonal unter so einem Feld liegt.
       *[other] { $count } Felder sind im Zugzwang, weil sie diagonal unter so einem Feld liegen.
    }
merge-why-pairs =
    { $count ->
        [one] Unter den übrigen gibt es { $count } Paar von Feldern, die sich berühren. Mindestens eins der beiden muss ziehen.
       *[other] Unter den übrigen gibt es { $count } Paare von Feldern, die sich berühren. In jedem Paar muss mindestens eins der beiden ziehen.
    }
merge-why-sum =
    { $forced } im Zugzwang + { $pairs ->
        [one] { $pairs } Paar
       *[other] { $pairs } Paare
    } = { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }
merge-why-conclusion = Kein Feld wird doppelt gezählt, also kann kein Spiel kürzer sein. Das Spiel des Lösers ist genau so lang und damit optimal.

merge-explore-view-search = Suche
merge-explore-view-matching = Matching
merge-explore-view-race = Rennen
merge-explore-search-idea = Die Breitensuche listet alle Stellungen nach einem Zug auf, dann alle nach zwei Zügen, bis sie eine findet, in der das Spiel zu Ende ist.
merge-explore-level =
    Nach { $depth ->
        [one] { $depth } Zug
       *[other] { $depth } Zügen
    }: { $positions ->
        [one] { $positions } Stellung, und darin ist das Spiel nicht zu Ende.
       *[other] { $positions } Stellungen, und in keiner ist das Spiel zu Ende.
    }
merge-explore-previous = Vorige Ebene
merge-explore-next = Nächste Ebene
merge-explore-sample = Stellung { $number }
merge-explore-positions =
    { $count ->
        [one] { $count } Stellung
       *[other] { $count } Stellungen
    }
merge-explore-matching-idea = Matching bildet Paare aus Feldern, die sich berühren. Es sucht einen Weg zwischen zwei einzelnen Feldern, auf dem sich lose Verbindungen und Paare abwechseln. Vertauscht man beide entlang des Wegs, entsteht ein Paar mehr.
merge-explore-forced = Zugzwang
merge-explore-pairs = Paare
merge-explore-at-least = Züge, mindestens
merge-explore-race-idea = Beide Methoden laufen auf zufälligen Rastern, die immer größer werden. Das Diagramm zeigt, wie viele Stellungen oder Felder sich jede ansieht.
merge-explore-side = Seitenlänge des Rasters
merge-explore-matching-name = Matching
merge-explore-search-name = Breitensuche
merge-explore-raced = Die Suche ist nach { $search } × { $search } überfordert. Matching schafft { $matching } × { $matching } mühelos.
merge-matching-path =
    { $pairs ->
        [one] Hier ist ein Weg durch { $squares } Felder. Das Vertauschen ergibt { $pairs } Paar.
       *[other] Hier ist ein Weg durch { $squares } Felder. Das Vertauschen ergibt { $pairs } Paare.
    }
merge-matching-next = Suche als Nächstes einen Weg zwischen zwei einzelnen Feldern.
merge-matching-finished = Es gibt keinen solchen Weg mehr. Mehr Paare sind also nicht möglich.

merge-play = Felder verschmelzen
merge-play-aim = Verschmilz schwarze Felder diagonal nach oben, bis keins mehr ziehen kann, in möglichst wenigen Zügen.
merge-play-how-to =
    { $pointer ->
        [finger] Tippe auf ein Feld mit Punkt und dann auf das Feld, auf das es ziehen soll.
       *[mouse] Klicke auf ein Feld mit Punkt und dann auf das Feld, auf das es ziehen soll.
    }
merge-play-short = Verschmilz diagonal nach oben, bis nichts mehr geht, in möglichst wenigen Zügen.
merge-paste-aim = Gib möglichst wenige Züge an, die schwarze Felder diagonal nach oben verschmelzen, bis keins mehr ziehen kann.
merge-on-paper = Schreibe deine Züge auf.
merge-add-task = Neue Aufgabe: Fusion
merge-lesson = Breitensuche und Matching im Vergleich.
