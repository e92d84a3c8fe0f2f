### Model-translated from ../en/.

merge-nothing-moves = Kein Feld kann ziehen, also dauert das Spiel 0 Züge.
merge-shortest =
    { $moves ->
        [one] Das kürzeste Spiel dauert { $moves } Zug.
       *[other] Das kürzeste Spiel dauert { $moves } Züge.
    }
merge-shortest-found =
    Das kürzeste Spiel dauert { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }, gefunden nach { $positions ->
        [one] { $positions } Stellung
       *[other] { $positions } Stellungen
    }.
merge-solvable =
    { $moves ->
        [one] Das kürzeste Spiel dauert { $moves } Zug. „Lösen“ zeigt es.
       *[other] Das kürzeste Spiel dauert { $moves } Züge. „Lösen“ zeigt es.
    }
merge-generated = Seed { $seed } ergibt dieses Raster der Größe { $size }.
merge-swamped =
    { $positions ->
        [one] Nach { $positions } Stellung ist das Spiel noch nicht zu Ende, und die nächste Ebene ist zu groß zum Auflisten.
       *[other] Nach { $positions } Stellungen ist das Spiel noch nicht zu Ende, und die nächste Ebene ist zu groß zum Auflisten.
    }
merge-use-auto = { $reason } Die Breitensuche probiert jede Stellung, und dieses Raster hat zu viele. Verwende die Methode auto. Sie ist genauso exakt und viel schneller.
merge-use-matching = Die Breitensuche probiert jede Stellung, und dieses Raster hat zu viele. Wechsle zur Methode „Matching“. Sie ist genauso exakt und viel schneller.
merge-failed-check = Die Lösung hat Boardwalks eigene Prüfung nicht bestanden und wird deshalb nicht gezeigt. Der Fehler liegt bei Boardwalk, nicht in deinem Raster.

merge-off-grid = { $square } liegt nicht im Raster.
merge-from-white = { $from } ist weiß, und nur ein schwarzes Feld kann ziehen.
merge-not-diagonally-up = { $from } kann nicht nach { $to } ziehen. Ein Feld zieht einen Schritt diagonal nach links oben oder rechts oben.
merge-onto-white = { $from } kann nicht nach { $to } ziehen, denn dieses Feld ist weiß. Der Zug muss auf einem schwarzen Feld enden.

merge-illegal-move = Zug { $step } verstößt gegen die Regeln: { $reason }
merge-move-left =
    { $moves ->
        [one] Das Spiel ist nach { $moves } Zug nicht zu Ende: { $from } kann noch nach { $to } ziehen.
       *[other] Das Spiel ist nach { $moves } Zügen nicht zu Ende: { $from } kann noch nach { $to } ziehen.
    }
merge-not-minimal =
    { $moves ->
        [one] So endet das Spiel nach { $moves } Zug, aber es geht auch mit { $minimum }.
       *[other] So endet das Spiel nach { $moves } Zügen, aber es geht auch mit { $minimum }.
    }
merge-correct =
    { $moves ->
        [0] Richtig: Kein Feld kann ziehen, also ist das Spiel zu Ende.
        [one] Kürzer geht es nicht! So endet das Spiel nach { $moves } Zug.
       *[other] Kürzer geht es nicht! So endet das Spiel nach { $moves } Zügen.
    }
merge-so-far =
    { $moves ->
        [one] Bisher { $moves } Zug.
       *[other] Bisher { $moves } Züge.
    }
