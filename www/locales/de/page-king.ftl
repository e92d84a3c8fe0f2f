### Model-translated from ../en/.

king-name = König
king-piece = König
king-title = Das Programm des Königs
king-task = Schreibe ein Programm, das den König bewegt, und mache es dann kürzer.
king-tool-start = Start
king-tool-paint = Mauer
king-star = Stern
king-optimized = Optimiert
king-route = REACH geht
king-route-straight = Gerade
king-route-shortest = Diagonal
king-optimize = Optimieren
king-find-loops = Schleifen finden
king-apply = Anwenden
king-before =
    { $moves ->
        [one] Vorher: { $moves } Zug, gestrichelt
       *[other] Vorher: { $moves } Züge, gestrichelt
    }
king-after =
    { $moves ->
        [one] Nachher: { $moves } Zug
       *[other] Nachher: { $moves } Züge
    }
king-commands-before =
    { $commands ->
        [one] Vorher: { $commands } Befehl
       *[other] Vorher: { $commands } Befehle
    }
king-commands-after =
    { $commands ->
        [one] Nachher: { $commands } Befehl
       *[other] Nachher: { $commands } Befehle
    }
king-counted-diagonally = Beide Male wird so gezählt, dass REACH diagonal geht. „Anwenden“ stellt deshalb darauf um.
king-switched-route = REACH geht jetzt diagonal, denn so werden die Züge gespart.
king-rules =
    Ein König steht auf einem Schachbrett, und ein Programm bewegt ihn. Das Programm beginnt mit BEGIN und hört mit END auf, und nach jedem Befehl steht ein Semikolon. Der König dreht sich nie. An einer Mauer oder am Rand bleibt er stehen.
    Um ein Programm zu optimieren, darfst du zwei aufeinanderfolgende Befehle ersetzen, wenn einer nach oben oder unten geht und der andere nach links oder rechts. An ihre Stelle kommt ein einziges REACH zu dem Feld, auf dem sie enden. Ein REACH wird nie mit etwas verbunden. Welche Paare musst du ersetzen, damit möglichst wenige Züge bleiben?
    REACH kann diagonal gehen, auf dem kürzesten Weg um alle Mauern herum, oder gerade: erst die Zeile entlang, dann die Spalte. Alles nach // oder # und alles zwischen { "{" } und { "}" } ist ein Kommentar.
    In Boardwalk gibt es außerdem Schleifen, Bedingungen und Prozeduren. Im Buch neben dem Programm stehen alle Wörter.
king-source = Aus der bulgarischen Informatik-Olympiade von 1991.

king-why-idea = Steht ein Befehl nach oben oder unten neben einem nach links oder rechts, kann daraus ein REACH werden, das die Ecke abkürzt. Kein Befehl darf in zwei Paaren sein. Darum nehmen wir Paar für Paar die bessere von zwei Möglichkeiten: Wir lassen es, oder wir nehmen es und zählen das Beste dazu, was sich nicht mit ihm überschneidet.
king-why-table = Die größte Ersparnis, Paar für Paar
king-why-chosen = ✓ gewählt
king-why-no-pairs = In diesem Programm steht kein Befehl nach oben oder unten neben einem nach links oder rechts. Es hat also keine Paare.
king-why-diagonally = Die Züge werden so gezählt, dass REACH diagonal geht.
king-why-cut = Das sind die ersten { $shown } von { $all } Paaren.
king-why-best = Die Wahl der Tabelle
king-why-left-to-right = Gierig: Paare von oben nach unten
king-why-largest-first = Gierig: größte Ersparnis zuerst
king-why-trap = Programm zeigen, bei dem Gier verliert
king-why-pair = Paar
king-why-saves = Spart
king-why-leave = Lassen
king-why-take = Nehmen
king-why-best-so-far = Bestes
king-why-cost-over =
    { $moves ->
        [one] { $moves } Zug, { $lost } zu viel
       *[other] { $moves } Züge, { $lost } zu viel
    }

king-loops-idea = Zerlege den Lauf in einzelne Züge und bestimme für jeden Abschnitt einen Preis, für die kürzesten zuerst. Ein gerader Abschnitt kostet 1 Befehl. Wiederholt ein Abschnitt immer dasselbe Stück, kostet er 1 mehr als dieses Stück. Jeder Abschnitt lässt sich auch in zwei teilen. Für jeden merken wir uns die billigste Möglichkeit und bekommen so auch die billigste für den ganzen Lauf.
king-loops-table = Die Abschnitte, die zu Schleifen wurden
king-loops-moves = Züge
king-loops-times = Runden
king-loops-looped = Als Schleife
king-loops-split = Beste Teilung
king-loops-stretch = { $first } bis { $last }
king-loops-no-loops = Kein Abschnitt dieses Laufs ist als Schleife billiger.
king-loops-checked = Das neue Programm wurde ausgeführt und macht genau dieselben Züge.

king-play = Sterne besuchen
king-play-aim =
    { $stars ->
        [1]
            { $reach ->
                [forbidden] Schreibe ein Programm, das den Stern in möglichst wenigen Zügen erreicht, ohne REACH.
                [straight] Schreibe ein Programm, das den Stern in möglichst wenigen Zügen erreicht. REACH geht hier gerade, nicht diagonal.
               *[shortest] Schreibe ein Programm, das den Stern in möglichst wenigen Zügen erreicht.
            }
       *[other]
            { $reach ->
                [forbidden] Schreibe ein Programm, das alle Sterne in möglichst wenigen Zügen besucht, ohne REACH.
                [straight] Schreibe ein Programm, das alle Sterne in möglichst wenigen Zügen besucht. REACH geht hier gerade, nicht diagonal.
               *[shortest] Schreibe ein Programm, das alle Sterne in möglichst wenigen Zügen besucht.
            }
    }
king-program-aim =
    { $boards ->
        [one]
            { $stars ->
                [1] Schreibe ein Programm, das den Stern erreicht.
               *[other] Schreibe ein Programm, das alle Sterne besucht.
            }
       *[other] Schreibe ein einziges Programm, das auf jedem der { $boards } Bretter alle Sterne besucht.
    }
king-play-short =
    { $stars ->
        [1] Hol den Stern in möglichst wenigen Zügen.
       *[other] Hol alle Sterne in möglichst wenigen Zügen.
    }
king-play-how-to =
    { $stars ->
        [one]
            { $pointer ->
                [finger] Tippe auf den Stern oder die Pfeile und dann auf „Los“.
               *[mouse] Klicke auf den Stern oder schreibe ein Programm.
            }
       *[other]
            { $pointer ->
                [finger] Tippe die Sterne in der Reihenfolge an, in der er sie holen soll, und dann „Los“.
               *[mouse] Klicke die Sterne in der Reihenfolge an, in der er sie holen soll, oder schreibe ein Programm.
            }
    }
king-stars-why =
    { $stars ->
        [1] Boardwalk sucht vom König aus Zug um Zug in alle Richtungen. Der erste Weg, der den Stern trifft, ist deshalb ein kürzester. Du siehst ihn jetzt auf dem Brett.
       *[other] Die { $stars } Sterne lassen sich in { $orders } Reihenfolgen sammeln. Boardwalk findet den kürzesten Weg zwischen je zwei Sternen und vergleicht alle Reihenfolgen. Keine braucht weniger als { $moves } Züge. Eine beste siehst du jetzt auf dem Brett.
    }
king-place-stars = Sterne ändern
king-reach-allowed = REACH ist erlaubt
king-substitute = Kürzen
king-substitute-aim = Wähle, welche Befehlspaare du durch ein REACH ersetzt, damit möglichst wenige Züge bleiben.
king-substitute-short = Verbinde Befehle zu Paaren und spare möglichst viele Züge.
king-commands = Die Befehle
king-join = { $first } und { $second } verbinden
king-paste-aim = Gib alle Felder an, die dieses Programm besucht, oder das so weit wie möglich gekürzte Programm.
king-add-task = Neue Aufgabe: König
king-lesson = Programme, und warum die gierige Wahl scheitert.
