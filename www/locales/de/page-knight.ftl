### Model-translated from ../en/.

knight-name = Springer
knight-piece = Springer
knight-title = Die Springertour
knight-task = Bringe den Springer genau einmal auf jedes Feld.
knight-tool-start = Start
knight-tool-paint = Loch
knight-tool-end = Ziel
knight-closed = Einen Sprung vom Start entfernt enden
knight-method-auto = Automatik
knight-method-backtrack = Backtracking
knight-method-pruned = Gestutzt
knight-method-warnsdorff = Warnsdorff
knight-method-program = Mein Programm
knight-method-idea-program = Dein Programm bewegt den Springer, und sein Weg wird geprüft wie jeder andere. Jedes JUMP ist eine Platzierung. Unter „Erkunden“ kannst du es gegen die anderen Methoden antreten lassen und von jedem Feld aus testen.
knight-start-from = Vorlage
knight-program-name =
    { $name ->
        [random] Ein Zufallsweg
        [warnsdorff] Warnsdorff-Regel
        [lookAhead] Warnsdorff mit Vorausschau
        [backtrack] Backtracking
        [deadEnds] Backtracking mit Sackgassen
        [count] Touren zählen
       *[fixed] Feste Sprünge
    }
knight-program-replaced = „Rückgängig“ holt dein eigenes Programm zurück.
knight-method-idea-auto = „Automatik“ sucht zuerst einen einfachen Grund, warum es keine Tour geben kann. Gibt es keinen, baut die Methode eine Tour aus kleineren Rundwegen.
knight-method-idea-backtrack = „Backtracking“ probiert immer den Sprung mit der kleinsten Nummer, der noch nicht an der Reihe war. Steckt der Springer fest, nimmt die Methode den letzten Sprung zurück und probiert den nächsten.
knight-method-idea-pruned = „Gestutzt“ probiert die Sprünge in derselben Reihenfolge wie „Backtracking“ und findet deshalb dieselbe Tour. Die Methode kehrt aber um, sobald es unter den übrigen Feldern zu viele Sackgassen gibt.
knight-method-idea-warnsdorff = „Warnsdorff“ springt immer auf das Feld mit den wenigsten Folgesprüngen, damit schwierige Felder nicht bis zuletzt übrig bleiben. Die Methode nimmt nie einen Sprung zurück und kann deshalb stecken bleiben.
knight-drags-on = Diese Methode sucht vielleicht stundenlang. „Automatik“ ist genauso exakt und viel schneller.
knight-use-automatic = Mit Automatik lösen
knight-jump-numbers = Sprünge
knight-jumps = Die Sprünge des Springers.
knight-jump =
    { $toward ->
        [up-left] { $number }: { $rows } nach oben, { $columns } nach links.
        [up-right] { $number }: { $rows } nach oben, { $columns } nach rechts.
        [down-left] { $number }: { $rows } nach unten, { $columns } nach links.
       *[down-right] { $number }: { $rows } nach unten, { $columns } nach rechts.
    }
knight-placements-so-far =
    { $count ->
        [one] Bisher { $count } Platzierung
       *[other] Bisher { $count } Platzierungen
    }
knight-rules =
    Ein Springer springt zwei Felder in eine Richtung und ein Feld zur Seite. Kann er von seinem Platz aus auf jedem Feld genau einmal landen? So ein Weg heißt Tour. Über Löcher darf er springen, aber nicht darin landen.
    Eine Tour ist geschlossen, wenn ihr letztes Feld einen Sprung vom ersten entfernt ist. Dann könnte der Springer gleich noch eine Runde drehen.
    Die acht Sprünge haben die Nummern 0 bis 7. Eine Tour wird auf zwei Arten aufgeschrieben: als Brett mit durchnummerierten Feldern und als Tabelle mit Zug, Zeile und Spalte.
knight-source = Die Aufgabe stammt aus Deitels Lehrbuch „C How to Program“.
knight-case-number = Fall { $number } von { $cases }
knight-case-previous = Voriger Fall
knight-case-next = Nächster Fall

knight-explore-view-watch = Zusehen
knight-explore-view-compare = Vergleich
knight-explore-view-starts = Jeder Start
knight-explore-view-walks = Zufall
knight-explore-view-count = Zählen
knight-explore-watched = Beim Denken zusehen
knight-watched-program = Das beobachtete Programm
knight-watch-how-to = Nutze die Wiedergabe unter dem Brett. Sie läuft auch rückwärts.
knight-watch-no-flag = Dieses Programm weiß nichts von der Fahne. Die Methode „Warnsdorff“ hebt sie bis zuletzt auf.
knight-explore-placements = Platzierungen
knight-explore-back-ups = Rücknahmen
knight-explore-reached = Felder jetzt
knight-explore-onward = Die kleine Zahl auf einem leeren Feld gibt an, wie viele Sprünge von dort weiterführen.
knight-explore-compare = So viel Arbeit hat jede Methode auf diesem Brett. Bei zehnmal so viel Arbeit wächst ein Balken immer um das gleiche Stück.
knight-explore-disproved = Von diesem Start aus gibt es keine Tour. Keine Suche kann also eine finden, egal wie lange sie läuft.
knight-explore-every-start-by = Von jedem Feld aus, mit
knight-explore-heat-key = Das Ergebnis oben gilt nur für das Startfeld. Hier zeigt jedes Feld die Platzierungen bei einem Start von dort: je dunkler, desto mehr. Ein Kreuz heißt, dass keine Tour gefunden wurde.
knight-explore-walks = Wege
knight-explore-histogram = Besuchte Felder bis zum Feststecken
knight-explore-flag-last = Der Springer hebt die Fahne bis zuletzt auf.
knight-explore-from-start = Nur Touren ab dem Startfeld
knight-explore-to-flag = Gezählt werden nur Touren, die auf der Fahne enden.
knight-explore-counting = Die Touren werden gezählt, ohne sie aufzulisten. Die Arbeit wächst schnell mit der kürzeren Seite des Bretts. Für ein kleines oder schmales Brett gibt es darum die genaue Anzahl, für jedes andere eine Schätzung.
knight-estimate-stopped = Du hast nach { $taken } von { $wanted } Stichproben gestoppt.
knight-estimate-samples = Stichproben: { $taken } von { $wanted }. Mehr Stichproben machen den Bereich enger.
knight-estimate-below = −10 %
knight-estimate-middle = die Schätzung
knight-estimate-above = +10 %
knight-estimate-go-on = Weiter
knight-count-exactly = Genaue Zählung versuchen
knight-counting-exactly = Boardwalk versucht außerdem, sie genau zu zählen.
knight-too-many-to-count = Der Speicher reicht nicht, um diese Touren genau zu zählen.
knight-estimate-why = Warum funktionieren Stichproben?
knight-estimate-idea =
    Um die Bohnen in einem riesigen Glas zu schätzen, könntest du nur 1 von 10 Bohnen behalten. Jede, die du behältst, steht dann für 10. Immer noch zu viele? Mach es noch einmal, dann steht jede für 100. Bald sind es so wenige, dass du sie zählen kannst.
    Das macht Boardwalk mit Touren. Es geht Feld für Feld über das Brett und probiert alle Möglichkeiten, die Sprünge dieses Felds zu wählen. Hat es zu viele halbfertige Touren, lost es aus und wirft einige weg. Bleibt eine Tour mit der Wahrscheinlichkeit 1/3 erhalten, hat sie den Glücksfaktor 3 und steht von da an für 3-mal so viele. Vielversprechende Touren bekommen bessere Chancen.
knight-estimate-fair = Eine einzelne Stichprobe kann zu hoch oder zu niedrig liegen, aber im Durchschnitt stimmt sie genau. Die Schätzung ist der Durchschnitt vieler größerer Stichproben. Je näher sie beieinander liegen, desto enger ist der Bereich, und in 19 von 20 Fällen liegt die wahre Anzahl darin.
knight-sample-luck = Der Glücksfaktor der Tour bei jeder Auslosung
knight-sample-draw = × { NUMBER($luck, maximumSignificantDigits: 3) } bei Feld { $square }
knight-sample-more-draws = und { $more } weitere
knight-watch-found = Eine Tour ist gefunden.
knight-watch-exhausted = Alles ist durchprobiert: Es gibt keine Tour.
knight-watch-stuck = Der Springer steckt fest. Das allein zeigt nicht, ob es eine Tour gibt.
knight-watch-hopeless = Der Springer steckt fest, und das täte er bei jeder Methode: Es gibt keine Tour.
knight-trial =
    { $placements ->
        [one] { $placements } Platzierung
       *[other] { $placements } Platzierungen
    }, { $backUps ->
        [one] { $backUps } Rücknahme
       *[other] { $backUps } Rücknahmen
    }: { $status ->
        [found] eine Tour
        [exhausted] Es gibt keine Tour
        [stuck]
            { $reached ->
                [one] steckt nach { $reached } Feld fest
               *[other] steckt nach { $reached } Feldern fest
            }
       *[running] sucht noch
    }
knight-trial-mistake =
    { $placements ->
        [one] { $placements } Platzierung: durch einen Fehler in Zeile { $line } gestoppt
       *[other] { $placements } Platzierungen: durch einen Fehler in Zeile { $line } gestoppt
    }
knight-starts-mistakes =
    { $mistakes ->
        [one] Von { $square } aus stoppt ein Fehler in Zeile { $line } das Programm.
       *[other] Von { $mistakes } Feldern aus stoppt ein Fehler das Programm, von { $square } aus in Zeile { $line }.
    }
knight-starts-found =
    { $starts ->
        [one] Die Methode findet bei { $found } von { $starts } Startfeld eine Tour.
       *[other] Die Methode findet bei { $found } von { $starts } Startfeldern eine Tour.
    }
knight-starts-impossible =
    { $impossible ->
        [one] Von { $impossible } Feld aus gibt es gar keine Tour.
       *[other] Von { $impossible } Feldern aus gibt es gar keine Tour.
    }
knight-starts-stuck =
    { $reached ->
        [one] Von { $square } aus steckt der Springer nach { $reached } Feld fest.
       *[other] Von { $square } aus steckt der Springer nach { $reached } Feldern fest.
    }
knight-starts-unfinished =
    { $unfinished ->
        [one] Von { $unfinished } Feld aus ist das Ergebnis nach { $most } Platzierungen noch offen.
       *[other] Von { $unfinished } Feldern aus ist das Ergebnis nach { $most } Platzierungen noch offen.
    }
knight-starts-out-of-steps =
    { $unfinished ->
        [one] Von { $unfinished } Feld aus ist das Ergebnis nach { $most } Schritten noch offen.
       *[other] Von { $unfinished } Feldern aus ist das Ergebnis nach { $most } Schritten noch offen.
    }
knight-walked =
    { $tours ->
        [0] Mit zufälligen Sprüngen besucht der Springer im Durchschnitt { NUMBER($mean, minimumFractionDigits: 1, maximumFractionDigits: 1) } Felder und schafft keine einzige Tour.
        [one] Mit zufälligen Sprüngen besucht der Springer im Durchschnitt { NUMBER($mean, minimumFractionDigits: 1, maximumFractionDigits: 1) } Felder und schafft { $tours } Tour.
       *[other] Mit zufälligen Sprüngen besucht der Springer im Durchschnitt { NUMBER($mean, minimumFractionDigits: 1, maximumFractionDigits: 1) } Felder und schafft { $tours } Touren.
    }
knight-longest-walk =
    { $longest ->
        [one] Das Brett zeigt den längsten Weg: { $longest } Feld.
       *[other] Das Brett zeigt den längsten Weg: { $longest } Felder.
    }
knight-walks-of-length =
    { $length ->
        [one] { $length } Feld
       *[other] { $length } Felder
    }: { $walks ->
        [one] { $walks } Weg
       *[other] { $walks } Wege
    }

knight-play = Selbst springen
knight-play-aim =
    { $finish ->
        [closed] Besuche jedes Feld genau einmal und ende einen Sprung vom Start entfernt.
        [flag] Besuche jedes Feld genau einmal und ende auf der Fahne.
       *[anywhere] Besuche jedes Feld genau einmal.
    }
knight-program-aim =
    { $boards ->
        [one]
            { $finish ->
                [closed] Schreibe ein Programm, das jedes Feld genau einmal besucht und einen Sprung vom Start entfernt endet.
                [flag] Schreibe ein Programm, das jedes Feld genau einmal besucht und auf der Fahne endet.
               *[anywhere] Schreibe ein Programm, das jedes Feld genau einmal besucht.
            }
       *[other] Schreibe ein einziges Programm, das auf jedem der { $boards } Bretter eine ganze Tour macht.
    }
knight-play-how-to =
    { $pointer ->
        [finger] Tippe auf ein Feld mit Punkt, um dorthin zu springen.
       *[mouse] Klicke auf ein Feld mit Punkt, um dorthin zu springen.
    }
knight-play-why =
    { $finish ->
        [anywhere] Eine Tour besucht jedes Feld einmal. Also sind alle Touren gleich lang, und deine ist so gut wie jede andere. So findest du leichter eine: Achte auf die Felder mit den wenigsten Zugängen und warte mit ihnen nicht zu lange. Ein Feld mit nur einem Zugang muss das letzte sein.
       *[other] Eine Tour besucht jedes Feld einmal. Also sind alle Touren gleich lang, und deine ist so gut wie jede andere. So findest du leichter eine: Halte einen Weg zum Ziel frei und besuche die Felder mit den wenigsten Zugängen früh.
    }
knight-paste-aim =
    { $finish ->
        [closed] Gib eine Tour an, die jedes Feld genau einmal besucht und einen Sprung vom Start entfernt endet.
        [flag] Gib eine Tour an, die jedes Feld genau einmal besucht und auf der Fahne endet.
       *[anywhere] Gib eine Tour an, die jedes Feld genau einmal besucht.
    }
knight-paste-warnsdorff = Warnsdorff-Weg einfügen
knight-paste-warnsdorff-aim =
    { $finish ->
        [closed] Gib einen Weg an, der immer auf ein Feld mit den wenigsten Folgesprüngen führt. Er darf stecken bleiben, aber eine ganze Tour muss einen Sprung vom Start entfernt enden.
        [flag] Gib einen Weg an, der immer auf ein Feld mit den wenigsten Folgesprüngen führt und die Fahne bis zuletzt aufhebt. Er darf stecken bleiben.
       *[anywhere] Gib einen Weg an, der immer auf ein Feld mit den wenigsten Folgesprüngen führt. Er darf stecken bleiben.
    }
knight-paste-backtrack = Erste Backtracking-Tour einfügen
knight-paste-backtrack-aim =
    { $finish ->
        [closed] Backtracking probiert die Sprünge 0 bis 7 der Reihe nach. Gib die erste so gefundene Tour an, die einen Sprung vom Start entfernt endet.
        [flag] Backtracking probiert die Sprünge 0 bis 7 der Reihe nach. Gib die erste so gefundene Tour an, die auf der Fahne endet.
       *[anywhere] Backtracking probiert die Sprünge 0 bis 7 der Reihe nach. Gib die erste so gefundene Tour an.
    }
knight-paste-sample = Ein nummeriertes Brett oder eine Liste von Feldern
knight-best-answer =
    { $squares ->
        [one] Eine beste Lösung besucht { $squares } Feld.
       *[other] Eine beste Lösung besucht alle { $squares } Felder.
    }
knight-on-paper = Nummeriere die Felder der Reihe nach.
knight-add-task = Neue Aufgabe: Springer
knight-lesson = Backtracking, die Warnsdorff-Regel und Beweise mit Farben.
