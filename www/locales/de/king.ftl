### Model-translated from ../en/.

king-ran =
    { $moves ->
        [one] Der König macht { $moves } Zug.
       *[other] Der König macht { $moves } Züge.
    }
king-ran-stars =
    { $left ->
        [0] { king-ran } Er besucht alle Sterne.
        [one] { king-ran } Er verpasst { $left } Stern.
       *[other] { king-ran } Er verpasst { $left } Sterne.
    }

king-no-saving =
    { $moves ->
        [one] Kürzer geht es nicht! Es bleibt bei { $moves } Zug.
       *[other] Kürzer geht es nicht! Es bleibt bei { $moves } Zügen.
    }
king-saving =
    { $saved ->
        [one] Das spart { $saved } Zug: { $after } statt { $before }.
       *[other] Das spart { $saved } Züge: { $after } statt { $before }.
    }
king-no-diagonal-saving =
    { $straight ->
        [one] Kein Befehlspaar spart einen Zug. Der König macht { $straight } Zug. Ginge REACH diagonal, würde er { $diagonal } machen.
       *[other] Kein Befehlspaar spart einen Zug. Der König macht { $straight } Züge. Ginge REACH diagonal, würde er { $diagonal } machen.
    }
king-diagonal-saving =
    { $saved ->
        [one] Wenn REACH diagonal geht, spart das { $saved } Zug: { $after } statt { $before }. Auf geradem Weg macht der König zurzeit { $straight }.
       *[other] Wenn REACH diagonal geht, spart das { $saved } Züge: { $after } statt { $before }. Auf geradem Weg macht der König zurzeit { $straight }.
    }
king-written-out =
    { $commands ->
        [one] Der Lauf wird zuerst als { $commands } einfacher Befehl ausgeschrieben. { $sentence }
       *[other] Der Lauf wird zuerst als { $commands } einfache Befehle ausgeschrieben. { $sentence }
    }
king-not-a-pair = Ein REACH kann nur zwei Befehle ersetzen, die direkt aufeinander folgen. Einer muss nach oben oder unten gehen, der andere nach links oder rechts.
king-pairs-overlap = Befehl { $command } ist in zwei Paaren. Er kann nur einmal ersetzt werden.

king-loops-found =
    { $after ->
        [one] Dieselben Züge brauchen { $after } Befehl statt { $before }.
       *[other] Dieselben Züge brauchen { $after } Befehle statt { $before }.
    }
king-loops-none =
    { $after ->
        [one] Auch mit Schleifen wird das nicht kürzer als { $after } Befehl.
       *[other] Auch mit Schleifen wird das nicht kürzer als { $after } Befehle.
    }
king-loops-longer = Nur mit einfachen Befehlen und REPEAT brauchen dieselben Züge { $after } Befehle. Dieses Programm hat nur { $before }.
king-loops-too-long = „Schleifen finden“ schafft Läufe mit bis zu { $limit } Zügen, und dieser ist länger. Ein REACH zählt als mindestens ein Zug.

king-original-stops = Das Programm selbst läuft nicht bis zum Ende. { $reason }
king-right-path =
    { $moves ->
        [one] Dieser Weg folgt dem Programm, in { $moves } Zug.
       *[other] Dieser Weg folgt dem Programm, in { $moves } Zügen.
    }
king-wrong-start =
    { $from_one ->
        [yes] Die Liste beginnt auf { $found }. Sie muss mit dem Feld des Königs beginnen, { $start }. Wenn du Zeilen und Spalten angibst, zähle ab 0.
       *[no] Die Liste beginnt auf { $found }. Sie muss mit dem Feld des Königs beginnen, { $start }.
    }
king-not-a-move = Zug { $step }, von { $from } nach { $to }, ist kein Königszug. Der König geht immer nur ein Feld weit.
king-onto-wall = Zug { $step }, von { $from } nach { $to }, führt in eine Mauer.
king-wrong-way = Zug { $step }, von { $from } nach { $to }, passt nicht zu Befehl { $command }, { $action }.
king-extra-move = Zug { $step }, von { $from } nach { $to }, kommt nach dem Ende des Programms.
king-path-ends-early =
    { $moves ->
        [one] Die Liste endet nach { $moves } Zug, bevor der König mit Befehl { $command }, { $action }, fertig ist.
       *[other] Die Liste endet nach { $moves } Zügen, bevor der König mit Befehl { $command }, { $action }, fertig ist.
    }

king-best-program =
    { $moves ->
        [one] Kürzer geht es nicht! Dieses Programm braucht { $moves } Zug.
       *[other] Kürzer geht es nicht! Dieses Programm braucht { $moves } Züge.
    }
king-longer-program =
    { $moves ->
        [one] Dieses Programm ist erlaubt, braucht aber { $moves } Zug. Das beste braucht { $minimum }.
       *[other] Dieses Programm ist erlaubt, braucht aber { $moves } Züge. Das beste braucht { $minimum }.
    }
king-command-changed = { $found } steht an der Stelle von Befehl { $command }, { $action }. Ein Befehl muss bleiben oder als Teil eines Paars ersetzt werden.
king-no-pair-here = Ein REACH kann Befehl { $command }, { $action }, nicht ersetzen. Es ersetzt genau zwei Befehle: einen nach oben oder unten und einen nach links oder rechts.
king-wrong-target = Die Befehle { $command } und { $next } enden auf { $end }, nicht auf { $found }.
king-extra-command = { $found } kommt nach dem Ende des ursprünglichen Programms.
king-program-ends-early = Dieses Programm endet zu früh: Es fehlt etwas für Befehl { $command }, { $action }.

king-generated = Seed { $seed } ergibt dieses Rätsel der Größe { $size }. Der König startet auf { $start }.
king-no-stars = Setze auf mindestens ein Feld einen Stern, den der König besuchen soll.
king-star-out-of-reach = Die Mauern versperren dem König den Weg zum Stern auf { $square }.
king-task-mistake = Das Programm der Aufgabe hat einen Fehler. { $reason }
king-task-stops = Das Programm der Aufgabe läuft nicht bis zum Ende. { $reason }
king-reach-forbidden = REACH ist in dieser Aufgabe nicht erlaubt. Verwende FORWARD, BACKWARD, TORIGHT und TOLEFT.
king-stars-left = Der König muss noch { $squares } besuchen.
king-stars-visited-slowly =
    { $moves ->
        [one] Der König besucht alle Sterne in { $moves } Zug, aber es geht auch mit { $best }.
       *[other] Der König besucht alle Sterne in { $moves } Zügen, aber es geht auch mit { $best }.
    }
king-stars-visited =
    { $moves ->
        [one] Kürzer geht es nicht! Der König besucht alle Sterne in { $moves } Zug.
       *[other] Kürzer geht es nicht! Der König besucht alle Sterne in { $moves } Zügen.
    }
king-every-star =
    { $moves ->
        [one] Der König besucht alle Sterne, in { $moves } Zug.
       *[other] Der König besucht alle Sterne, in { $moves } Zügen.
    }
king-more-to-save =
    { $moves ->
        [one] Das Programm braucht jetzt { $moves } Zug, und ein weiteres Paar kann noch mehr sparen.
       *[other] Das Programm braucht jetzt { $moves } Züge, und ein weiteres Paar kann noch mehr sparen.
    }

king-wrong-command = Schiefgegangen ist es bei { $action } in Zeile { $line }. Alles davor ist in Ordnung.
king-wrong-pair-on-line = Schiefgegangen ist es, als du { $first } und { $second } in Zeile { $line } des vorgegebenen Programms ersetzt hast. Dieses Paar steht einer besseren Wahl im Weg.
king-wrong-pair = Schiefgegangen ist es, als du die Befehle { $command } und { $next } ersetzt hast ({ $first } und { $second }). Dieses Paar steht einer besseren Wahl im Weg.
king-mistake-pair = Die Befehle { $command } und { $next } wurden als Paar gewählt.
king-mistake-command = Von { $square } aus ging es mit { $action } weiter.
king-use-loops =
    { $commands ->
        [one] Suche Züge, die sich wiederholen. Dieselben Züge gehen auf diesem Brett mit { $commands } Befehl.
       *[other] Suche Züge, die sich wiederholen. Dieselben Züge gehen auf diesem Brett mit { $commands } Befehlen.
    }
king-good-star =
    { $instead ->
        [yes] Geh zurück und nimm den kürzesten Weg von { $from } zum Stern auf { $to }.
       *[no] Nimm als Nächstes den kürzesten Weg von { $from } zum Stern auf { $to }.
    }
king-good-pair-on-line =
    { $instead ->
        [yes] Geh zurück und ersetze { $first } und { $second } in Zeile { $line } des vorgegebenen Programms.
       *[no] Ersetze als Nächstes { $first } und { $second } in Zeile { $line } des vorgegebenen Programms.
    }
king-good-pair =
    { $instead ->
        [yes] Geh zurück und ersetze die Befehle { $command } und { $next } ({ $first } und { $second }).
       *[no] Ersetze als Nächstes die Befehle { $command } und { $next } ({ $first } und { $second }).
    }
