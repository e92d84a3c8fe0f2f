### Model-translated from ../en/.

knight-tour =
    { $closed ->
        [yes]
            { $squares ->
                [one] Eine geschlossene Tour über { $squares } Feld.
               *[other] Eine geschlossene Tour über { $squares } Felder.
            }
       *[no]
            { $squares ->
                [one] Eine Tour über { $squares } Feld.
               *[other] Eine Tour über { $squares } Felder.
            }
    }
knight-tour-found =
    { $closed ->
        [yes] Eine geschlossene Tour
       *[no] Eine Tour
    } über { $squares ->
        [one] { $squares } Feld
       *[other] { $squares } Felder
    }, gefunden nach { $placements ->
        [one] { $placements } Platzierung
       *[other] { $placements } Platzierungen
    }.
knight-tours =
    { $count ->
        [one] { $count } Tour.
       *[other] { $count } Touren.
    }
knight-closed-tours =
    { $count ->
        [one] { $count } geschlossene Tour.
       *[other] { $count } geschlossene Touren.
    }
knight-solvable = Es gibt eine Tour. „Lösen“ zeigt eine.
knight-no-tour = Es gibt keine Tour. { $reason }
knight-program-tour =
    { $placements ->
        [one] Das Programm macht eine ganze Tour, mit { $placements } Platzierung.
       *[other] Das Programm macht eine ganze Tour, mit { $placements } Platzierungen.
    }
knight-program-no-tour =
    { $placements ->
        [one] Das Programm endet nach { $placements } Platzierung und hat { $visited } von { $total } Feldern besucht.
       *[other] Das Programm endet nach { $placements } Platzierungen und hat { $visited } von { $total } Feldern besucht.
    }
knight-stuck-at-end = Mit der Warnsdorff-Regel hat der Springer jedes Feld besucht, steht am Ende aber auf dem falschen. Das allein zeigt nicht, ob es eine Tour gibt.
knight-stuck =
    { $total ->
        [one] Die Warnsdorff-Regel ist nach { $visited } von { $total } Feld stecken geblieben. Das allein zeigt nicht, ob es eine Tour gibt.
       *[other] Die Warnsdorff-Regel ist nach { $visited } von { $total } Feldern stecken geblieben. Das allein zeigt nicht, ob es eine Tour gibt.
    }
knight-failed-check = Boardwalks eigene Lösung hat die Prüfung nicht bestanden. Das ist unser Fehler, nicht deiner.

knight-estimate =
    { $closed ->
        [yes] Eine Schätzung: etwa { $tours } geschlossene Touren. Die wahre Anzahl liegt mit 95 % Sicherheit zwischen { $low } und { $high }.
       *[no] Eine Schätzung: etwa { $tours } Touren. Die wahre Anzahl liegt mit 95 % Sicherheit zwischen { $low } und { $high }.
    }
knight-estimate-rough =
    { $closed ->
        [yes] Eine sehr grobe Schätzung: etwa { $tours } geschlossene Touren. Die Stichproben sind zu wenige oder zu verschieden. Sagen lässt sich nur: Die wahre Anzahl liegt mit 95 % Sicherheit zwischen { $low } und { $high }.
       *[no] Eine sehr grobe Schätzung: etwa { $tours } Touren. Die Stichproben sind zu wenige oder zu verschieden. Sagen lässt sich nur: Die wahre Anzahl liegt mit 95 % Sicherheit zwischen { $low } und { $high }.
    }
knight-estimate-whole =
    { $closed ->
        [yes] Die Schätzung für die geschlossenen Touren ist { $tours }. Nichts blieb dem Zufall überlassen. Sie kann also nur durch Runden von der wahren Anzahl abweichen.
       *[no] Die Schätzung für die Touren ist { $tours }. Nichts blieb dem Zufall überlassen. Sie kann also nur durch Runden von der wahren Anzahl abweichen.
    }
knight-huge-number = { $units },{ $decimals } × 10{ $power }
knight-no-tour-sampled = Keine Stichprobe hat eine Tour vollendet, deshalb gibt es keine Schätzung. Das allein zeigt nicht, ob es eine Tour gibt.
knight-too-large-to-sample = Dieses Brett ist zu groß. Für eine Schätzung darf es höchstens { $most } freie Felder haben.
knight-sample-shown = Hier ist eine echte Stichprobe mit Platz für nur { $room } halbfertige Touren. Das Brett zeigt eine, die sie vollendet hat.
knight-sample-no-draws = Diese Tour war nie in Gefahr, weggeworfen zu werden. Sie steht also nur für sich selbst.
knight-sample-draws =
    { $draws ->
        [one] Diese Tour war bei { $draws } Auslosung in Gefahr. Ihr Glücksfaktor dabei sagt, für wie viele sie steht: etwa { $tours }.
       *[other] Diese Tour war bei { $draws } Auslosungen in Gefahr und blieb jedes Mal erhalten. Multipliziere alle ihre Glücksfaktoren: Sie steht für etwa { $tours } Touren.
    }
knight-sample-both-ways = Jede Tour lässt sich auch rückwärts gehen, deshalb wird die Summe verdoppelt.
knight-sample-total =
    { $finished ->
        [one] Die Stichprobe hat { $finished } Tour vollendet und schätzt damit etwa { $tours }.
       *[other] Die Stichprobe hat { $finished } Touren vollendet. Addiert man, für wie viele sie stehen, ergibt sich als Schätzwert etwa { $tours }.
    }
knight-sample-none = Hier muss eine Stichprobe groß sein, um eine Tour zu vollenden. Darum gibt es keine kleine zum Zeigen.

knight-too-few-squares = Eine geschlossene Tour braucht mindestens 4 Felder, und dieses Brett hat nur { $total }.
knight-end-visited = Die Tour muss auf { $square } enden, aber dort war der Springer schon.
knight-broken-path = Der bisherige Weg verstößt bei { $square } gegen die Regeln.
knight-colours =
    { $closed ->
        [yes] Jeder Sprung wechselt die Farbe. Eine geschlossene Tour braucht also in der Farbe von Feld { $start } so viele Felder wie in der anderen. Es sind aber { $same } und { $other }.
       *[no] Jeder Sprung wechselt die Farbe. Der Springer braucht also in der Farbe von Feld { $start } so viele Felder wie in der anderen (oder eins mehr). Es sind aber { $same } und { $other }.
    }
knight-end-colour =
    { $jumps ->
        [one] Jeder Sprung wechselt die Farbe. Also kann { $jumps } Sprung ab { $start } nicht auf der Farbe von { $end } enden.
       *[other] Jeder Sprung wechselt die Farbe. Also können { $jumps } Sprünge ab { $start } nicht auf der Farbe von { $end } enden.
    }
knight-unreachable =
    { $others ->
        [0] Von { $start } führen keine Sprünge nach { $square }.
        [one] Von { $start } führen keine Sprünge nach { $square }, und { $others } weiteres Feld ist ebenso unerreichbar.
       *[other] Von { $start } führen keine Sprünge nach { $square }, und { $others } weitere Felder sind ebenso unerreichbar.
    }
knight-dead-ends-one-end =
    { $many ->
        [yes] { $count } Felder (darunter { $squares }) sind Sackgassen mit nur einem Sprung hinein oder hinaus, und der Springer kann nur in einer davon enden.
       *[no]
            { $count ->
                [one] Das Feld { $squares } ist eine Sackgasse mit nur einem Sprung hinein oder hinaus, und der Springer kann nur auf einem einzigen Feld enden.
               *[other] Die Felder { $squares } sind Sackgassen mit nur einem Sprung hinein oder hinaus, und der Springer kann nur in einer davon enden.
            }
    }
knight-dead-ends-colour =
    { $many ->
        [yes] { $count } Felder (darunter { $squares }) sind Sackgassen mit nur einem Sprung hinein oder hinaus, aber das letzte Feld muss die andere Farbe haben.
       *[no]
            { $count ->
                [one] Das Feld { $squares } ist eine Sackgasse mit nur einem Sprung hinein oder hinaus, aber das letzte Feld muss die andere Farbe haben.
               *[other] Die Felder { $squares } sind Sackgassen mit nur einem Sprung hinein oder hinaus, aber das letzte Feld muss die andere Farbe haben.
            }
    }
knight-dead-ends-given-end =
    { $many ->
        [yes] { $count } Felder (darunter { $squares }) sind Sackgassen mit nur einem Sprung hinein oder hinaus, aber der Springer muss woanders enden.
       *[no]
            { $count ->
                [one] Das Feld { $squares } ist eine Sackgasse mit nur einem Sprung hinein oder hinaus, aber der Springer muss woanders enden.
               *[other] Die Felder { $squares } sind Sackgassen mit nur einem Sprung hinein oder hinaus, aber der Springer muss woanders enden.
            }
    }
knight-dead-ends-closed =
    { $many ->
        [yes] { $count } Felder (darunter { $squares }) sind Sackgassen mit nur einem Sprung hinein oder hinaus, aber eine geschlossene Tour braucht an jedem Feld zwei.
       *[no]
            { $count ->
                [one] Das Feld { $squares } ist eine Sackgasse mit nur einem Sprung hinein oder hinaus, aber eine geschlossene Tour braucht an jedem Feld zwei.
               *[other] Die Felder { $squares } sind Sackgassen mit nur einem Sprung hinein oder hinaus, aber eine geschlossene Tour braucht an jedem Feld zwei.
            }
    }
knight-early-loop =
    { $length ->
        [one] Die erzwungenen Sprünge bilden einen Rundweg aus { $length } Feld über { $square } und schließen die übrigen aus.
       *[other] Die erzwungenen Sprünge bilden einen Rundweg aus { $length } Feldern über { $square } und schließen die übrigen aus.
    }
knight-early-loop-given-last =
    { $length ->
        [one] Der Springer kann nur auf { $last } enden. Deshalb bilden die erzwungenen Sprünge einen Rundweg aus { $length } Feld über { $square } und schließen die übrigen aus.
       *[other] Der Springer kann nur auf { $last } enden. Deshalb bilden die erzwungenen Sprünge einen Rundweg aus { $length } Feldern über { $square } und schließen die übrigen aus.
    }
knight-early-end =
    { $length ->
        [one] Die erzwungenen Sprünge bringen den Springer schon nach { $length } Feld auf sein letztes Feld, { $square }.
       *[other] Die erzwungenen Sprünge bringen den Springer schon nach { $length } Feldern auf sein letztes Feld, { $square }.
    }
knight-stranded = Die erzwungenen Sprünge verbrauchen die Felder rund um { $square }. Dort bleiben zu wenige Wege hinein und hinaus.
knight-stranded-given-last = Der Springer kann nur auf { $last } enden. Deshalb verbrauchen die erzwungenen Sprünge die Felder rund um { $square }. Dort bleiben zu wenige Wege hinein und hinaus.
knight-pieces =
    { $many ->
        [yes]
            { $most ->
                [one] Ohne { $count } bestimmte Felder (darunter { $squares }) zerfällt das Brett in { $pieces } Teile. Ein Springer, der auf jedem dieser Felder nur einmal landet, kann höchstens { $most } Teil besuchen.
               *[other] Ohne { $count } bestimmte Felder (darunter { $squares }) zerfällt das Brett in { $pieces } Teile. Ein Springer, der auf jedem dieser Felder nur einmal landet, kann höchstens { $most } Teile besuchen.
            }
       *[no]
            Ohne { $squares } zerfällt das Brett in { $pieces } Teile. Ein Springer, der auf { $count ->
                [one] diesem Feld
               *[other] jedem dieser Felder
            } nur einmal landet, kann höchstens { $most ->
                [one] { $most } Teil
               *[other] { $most } Teile
            } besuchen.
    }
knight-crowded =
    { $count ->
        [one] { $count } markiertes Feld braucht
       *[other] Die { $count } markierten Felder brauchen zusammen
    } { $needed ->
        [one] { $needed } Sprung
       *[other] { $needed } Sprünge
    }, aber die Felder ringsum haben nur Platz für { $offered }.
knight-exhausted = Alle Möglichkeiten wurden probiert, und keine ist eine Tour.
knight-cases =
    { $cases ->
        [one] Der Sprung zwischen { $one } und { $other } wird entweder gemacht oder nicht. Fragt man so weiter, ergibt sich { $cases } Fall, und der scheitert.
       *[other] Der Sprung zwischen { $one } und { $other } wird entweder gemacht oder nicht. Fragt man so weiter, ergeben sich { $cases } Fälle, und jeder scheitert.
    }
knight-supposed =
    { $made ->
        [yes] Angenommen, der Sprung zwischen { $one } und { $other } wird gemacht.
       *[no] Angenommen, der Sprung zwischen { $one } und { $other } wird nicht gemacht.
    }

knight-key-checked = Ein unabhängiges Prüfprogramm hat diese Tour kontrolliert: Jeder Zug ist ein Springerzug, und jedes Feld wird genau einmal besucht.
knight-key-rings = An den eingekreisten Feldern liegt das Problem.
knight-key-cases = Eine Tour müsste zu einem der Fälle passen, und ein unabhängiges Prüfprogramm hat alle kontrolliert. Bei einem breiten Band nehmen wir an, dass der Sprung gemacht wird, bei einer gestrichelten Linie, dass er nicht gemacht wird. Kreise zeigen das Problem.
knight-key-groups = Felder mit derselben Zahl gehören zusammen. Zähle sie, um die Begründung zu prüfen.
knight-key-pieces = Jedes eingekreiste Feld kann zwei Teile verbinden. Der Springer kann also einen Teil mehr besuchen, als es Kreise gibt. Bei einer geschlossenen Tour ist es einer weniger, bei einer offenen einer weniger für jedes Ende, das in einem Kreis liegt.
knight-key-last-square = Das letzte Feld braucht nur einen Sprung. Jeder Sprung wechselt die Farbe, also wissen wir, welche Farbe das letzte Feld hat. Ein Feld dieser Farbe braucht deshalb vielleicht nicht beide Sprünge.
knight-key-forced-jumps = Die dünnen Linien sind erzwungene Sprünge. Ein Feld mit nur zwei Sprüngen muss beide nutzen, einen hinein und einen hinaus. Das schließt wiederum andere Sprünge aus.

knight-number-repeated = Die Zahl { $number } steht sowohl auf { $first } als auch auf { $second }.
knight-number-skipped = Kein Feld hat die Zahl { $number }, obwohl auf { $square } die { $next } steht.
knight-not-fewest-onward = Zug { $step }, von { $from } nach { $to }, verstößt gegen die Warnsdorff-Regel. Folgesprünge von { $to }: { $onward }. Von { $better }: nur { $fewest }.
knight-not-first-tour = Zug { $step } geht von { $from } nach { $to }, aber die erste Tour, die Backtracking findet, geht nach { $expected }.
knight-honest-dead-end = Richtig: Jeder Sprung folgt der Warnsdorff-Regel, bis der Springer auf Feld { $visited } von { $total } feststeckt.
knight-method-fit = Das ist lösbar: Der Weg der Methode endet mit Zug { $squares }.
knight-count-correct = { $count } richtig
knight-count-unfinished = { $count } unfertig
knight-count-illegal = { $count } regelwidrig
knight-counts = { $first }, { $second }
knight-several = Hier stehen { $tours } Touren: { $counts }.
knight-several-with-fault = Hier stehen { $tours } Touren: { $counts }. Sieh dir Tour { $number } an. { $reason }
knight-one-square = Richtig: Ein Feld ist schon eine ganze Tour.
knight-complete =
    { $closed ->
        [yes] Richtig: Der Springer besucht alle { $total } Felder einmal und kann zum Start zurückspringen.
       *[no] Richtig: Der Springer besucht alle { $total } Felder einmal.
    }
knight-unfinished =
    { $total ->
        [one] Keine Regel ist verletzt, aber der Springer hat erst { $visited } von { $total } Feld besucht.
       *[other] Keine Regel ist verletzt, aber der Springer hat erst { $visited } von { $total } Feldern besucht.
    }
knight-wrong-start = Die Tour muss auf { $expected } beginnen, nicht auf { $square }.
knight-off-board = Zug { $step } führt aus dem Brett hinaus.
knight-on-hole = Zug { $step } landet auf { $square }, und dort ist ein Loch.
knight-not-a-jump = Zug { $step } geht von { $from } nach { $to }, und das ist kein Springerzug.
knight-revisited = Zug { $step } landet auf { $square }. Dort stand der Springer schon bei Zug { $first }.
knight-wrong-end = Die Tour muss auf { $expected } enden, nicht auf { $square }.
knight-not-closed = Alle Felder sind besucht, aber kein neuer Sprung führt von { $last } zurück nach { $first } und schließt die Tour.

knight-so-far = { $visited } von { $total } Feldern.
knight-no-jump-left = Der Springer steckt nach { $visited } von { $total } Feldern fest. Mach ein paar Sprünge rückgängig und probiere einen anderen Weg.
knight-wrong-finish = Der Springer war überall, steht aber nicht dort, wo er enden soll. Mach ein paar Sprünge rückgängig und probiere einen anderen Weg.
knight-generated = Seed { $seed } ergibt dieses Rätsel der Größe { $size }. Der Springer startet auf { $start }.
knight-fit =
    { $squares ->
        [one] Das ist lösbar, mit einer Tour über { $squares } Feld.
       *[other] Das ist lösbar, mit einer Tour über { $squares } Felder.
    }
knight-on-track = So weit, so gut: Die Tour lässt sich noch vollenden.
knight-tour-lost = Von hier aus lässt sich die Tour nicht vollenden. { $reason }
