### Model-translated from ../en/.

task-fit =
    { $moves ->
        [one] Das ist lösbar, im besten Fall in { $moves } Zug.
       *[other] Das ist lösbar, im besten Fall in { $moves } Zügen.
    }
task-nothing-to-do = Hier gibt es nichts zu tun: Es ist schon gelöst.
task-wrong-kind-of-step = So wird diese Aufgabe nicht gespielt.
task-on-board = Brett { $board }: { $sentence }
task-too-many-commands =
    { $limit ->
        [one] Das Programm funktioniert, hat aber { $commands } Befehle. Erlaubt ist nur { $limit }.
       *[other] Das Programm funktioniert, hat aber { $commands } Befehle. Erlaubt sind höchstens { $limit }.
    }
task-too-many-moves = Das Programm funktioniert, macht aber { $moves } Züge. Es geht auch mit { $best }.
task-program-works =
    { $boards ->
        [one] Richtig: Das Programm funktioniert.
       *[other] Richtig: Das Programm funktioniert auf allen { $boards } Brettern.
    } { $commands ->
        [one] Es hat { $commands } Befehl.
       *[other] Es hat { $commands } Befehle.
    }
task-needs-answer = Schreiben Sie eine eigene Lösung, um zu zeigen, dass die Aufgabe lösbar ist. Die Klasse bekommt sie nie.
task-answer-fails = Ihre eigene Lösung erfüllt die Aufgabe noch nicht. { $reason }
task-answer-passes =
    { $commands ->
        [one] Ihre eigene Lösung erfüllt die Aufgabe mit { $commands } Befehl.
       *[other] Ihre eigene Lösung erfüllt die Aufgabe mit { $commands } Befehlen.
    }
task-not-begun = Hier gibt es noch keine Lösung.
task-wrong-kind-of-answer = Diese Lösung gehört zu einer anderen Art von Aufgabe.

question-right = Das stimmt!
question-wrong = „{ $answer }“ ist nicht die Antwort.
question-no-number = Gib eine ganze Zahl in Ziffern ein.
question-fit = Die Antwort ist „{ $answer }“.
question-needs-choices = Geben Sie mindestens zwei Antworten an, keine davon leer, und wählen Sie die richtige aus.

hint-on-track =
    { $best ->
        [one] So weit, so gut: Du kannst es noch in insgesamt { $best } Zug schaffen.
       *[other] So weit, so gut: Du kannst es noch in insgesamt { $best } Zügen schaffen.
    }
hint-off-track =
    { $possible ->
        [one] Dieser Weg braucht insgesamt mindestens { $possible } Zug, der beste nur { $best }.
       *[other] Dieser Weg braucht insgesamt mindestens { $possible } Züge, der beste nur { $best }.
    }
hint-wrong-move = Schiefgegangen ist es bei Zug { $step }, von { $from } nach { $to }. Alles davor ist in Ordnung.
hint-good-move =
    { $instead ->
        [yes] Geh zurück und ziehe von { $from } nach { $to }.
       *[no] Ziehe als Nächstes von { $from } nach { $to }.
    }

mistake-move = Gezogen wurde von { $from } nach { $to }.
grading-done =
    { $hand_ins ->
        [one] { $hand_ins } Abgabe
       *[other] { $hand_ins } Abgaben
    } bewertet, { $problems ->
        [one] { $problems } Problem ist
       *[other] { $problems } Probleme sind
    } zu prüfen.
grading-duplicate = „{ $name }“ hat dieselbe Arbeit noch einmal abgegeben. Sie zählt nur einmal.
grading-same-name = Der Name „{ $name }“ steht auf verschiedenen Abgaben. Jede hat ihre eigene Zeile.
grading-other-assignment = „{ $name }“ hat eine Arbeit zu einem anderen Auftrag abgegeben: „{ $title }“.
grading-other-tasks = „{ $name }“ hat eine Arbeit zu einem Auftrag mit diesem Titel, aber anderen Aufgaben abgegeben. Bewerten Sie sie mit dem Link, den diese Person bekommen hat.
grading-too-costly =
    { $tasks ->
        [one] Die Arbeit von „{ $name }“ läuft viel zu lange und wird deshalb bei { $tasks } Aufgabe nicht bewertet.
       *[other] Die Arbeit von „{ $name }“ läuft viel zu lange und wird deshalb bei { $tasks } Aufgaben nicht bewertet.
    }
grading-not-a-hand-in = Das ist ein Rätsel, eine Challenge oder ein Auftrag, aber keine Abgabe. Bitten Sie die Person, auf „Abgabe kopieren“ zu drücken.
grading-no-hand-in = Hier steht kein Abgabelink.
grading-out-of-time = Die Zeit war um, bevor diese Abgabe bewertet war.
