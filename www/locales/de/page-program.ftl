### Model-translated from ../en/.

program = Programm
program-placeholder =
    { $dialect ->
        [jumper] BEGIN JUMP 7; END
       *[walker] BEGIN FORWARD 2; END
    }
program-insert = Befehl einfügen
program-reword = Auf deutsche Wörter umstellen
program-completions = Vorschläge
program-selection-deleted = Auswahl gelöscht
program-fix-change = In { $text } ändern
program-fix-remove = Entfernen
program-fix-line = Zeile { $line } korrigieren: { $text }
program-fix-line-remove = Zeile { $line } korrigieren: entfernen
program-how-to =
    { $pointer ->
        [finger] Baue das Programm mit den Tasten darunter oder tippe es an, um zu schreiben.
       *[mouse] Schreibe einen Befehl oder klicke auf eine der Tasten über dem Programm.
    }
keypad-count = Anzahl
keypad-less = Eins weniger
keypad-more = Eins mehr
keypad-other = Weitere Zeilen
keypad-shift-up = Zeile nach oben schieben
keypad-shift-down = Zeile nach unten schieben
keypad-type = Mit der Tastatur schreiben
keypad-line-up = Eine Zeile höher
keypad-line-down = Eine Zeile tiefer
keypad-remove = Diese Zeile entfernen
keypad-pick-square =
    { $pointer ->
        [finger] Tippe auf das Zielfeld.
       *[mouse] Klicke auf das Zielfeld oder gib seinen Namen ein.
    }
reference = Alle Wörter
reference-test = bedingung
reference-name = name
keypad-new-procedure = teil
reference-foot = Prozeduren stehen vor BEGIN. Alles nach // ist ein Kommentar. Für einen Haltepunkt drücke auf eine Zeilennummer oder F9.
word-meaning =
    { $word ->
        [FORWARD] geht auf dem Brett nach oben
        [BACKWARD] geht auf dem Brett nach unten
        [TOLEFT] geht in Richtung Spalte A
        [TORIGHT] geht von Spalte A weg
        [REACH] geht zu diesem Feld
        [JUMP] macht diesen Sprung, von 0 bis 7
        [BACK] nimmt den letzten Sprung zurück
        [BEGIN] beginnt den Hauptteil
        [END] schließt einen Block
        [REPEAT] tut etwas so oft wie angegeben
        [TIMES] beendet den Kopf von REPEAT
        [WHILE] wiederholt, solange die Bedingung gilt
        [FOR] zählt, beide Grenzen eingeschlossen
        [TO] nennt die letzte Zahl einer FOR-Schleife
        [DO] beendet den Kopf einer Schleife
        [IF] entscheidet nach einer Bedingung
        [THEN] das passiert, wenn die Bedingung gilt
        [ELSE] das passiert, wenn die Bedingung nicht gilt
        [variable] setzt eine Variable
        [PROCEDURE] gibt Befehlen einen Namen, Aufruf mit name(2)
        [RETURN] verlässt eine Prozedur mit einem Ergebnis
        [PRINT] zeigt einen Wert
        [FREE]
            { $dialect ->
                [jumper] ob dieser Sprung möglich ist
               *[walker] ob er in diese Richtung gehen kann
            }
        [SEEN]
            { $dialect ->
                [jumper] ob das Feld dieses Sprungs schon zum Weg gehört
               *[walker] ob er schon auf dem Feld in dieser Richtung stand
            }
        [EXITS] wie viele Sprünge nach diesem frei wären
        [REMAINING]
            { $dialect ->
                [jumper] wie viele Felder noch fehlen
               *[walker] wie viele Sterne noch fehlen
            }
        [DONE]
            { $dialect ->
                [jumper] ob die Tour vollständig ist
               *[walker] ob alle Sterne besucht sind
            }
        [ROW] die Zeile der Figur, oben ist 0
        [COLUMN] die Spalte der Figur, links ist 0
        [place] wo die Figur steht, ab 0 von links oben
        [ROWS] die Höhe des Bretts
        [COLUMNS] die Breite des Bretts
        [size] die Größe des Bretts
        [RANDOM] eine Zahl von 0 bis eins weniger als angegeben
        [arithmetic] ganze Zahlen; DIV rundet ab
        [DIV] teilt und rundet ab
        [MOD] der Rest beim Teilen
        [comparison] vergleichen; <> heißt „ungleich“
        [logic] Bedingungen verknüpfen
        [NOT] das Gegenteil einer Bedingung
        [AND] ob beide Bedingungen gelten
        [OR] ob mindestens eine Bedingung gilt
        [TRUE] mögliches Ergebnis einer Bedingung
        [FALSE] mögliches Ergebnis einer Bedingung
       *[other] { "" }
    }

stride = Schrittweite
stride-move = Zug
stride-statement = Zeile
stride-over = Über Aufrufe
stride-out = Aus Aufruf
stride-breakpoint = Haltepunkt
stride-back = BACK
stride-no-breakpoint = Drücke auf eine Zeilennummer, um einen Haltepunkt zu setzen.
stride-stop-looking = Sucht… Stopp
player-scrub-steps = Schritt
player-speed-racing = Rasend
player-step = Schritt { $step } von { $total }, Zeile { $line }.
player-move-only = Zug { $step } von { $total }
player-at-end = Am Ende
player-count-so-far = { $step } / { $total }…
steps-so-far =
    { $count ->
        [one] Bisher { $count } Schritt
       *[other] Bisher { $count } Schritte
    }
calls = Aufrufe und Variablen
calls-main = Hauptteil
calls-line = Zeile { $line }
calls-more =
    { $count ->
        [one] Und { $count } früherer Aufruf.
       *[other] Und { $count } frühere Aufrufe.
    }
printed = Ausgabe
printed-earlier =
    { $count ->
        [one] { $count } frühere Zeile wird nicht angezeigt.
       *[other] { $count } frühere Zeilen werden nicht angezeigt.
    }
share-at-step =
    { $own ->
        [no] Das laufende Programm statt meines senden, bei Schritt { $count }
       *[yes] Bei Schritt { $count } öffnen
    }
share-at-move =
    { $own ->
        [no] Das laufende Programm statt meines senden, bei Zug { $count }
       *[yes] Bei Zug { $count } öffnen
    }

brief-name = Programm schreiben
topic =
    { $topic ->
        [repeat] REPEAT
        [procedure] PROCEDURE
        [if] IF
        [while] WHILE
        [for] FOR
        [random] RANDOM
        [reach] REACH
        [back] BACK
        [exits] EXITS
       *[variable] Variablen
    }
brief-at-most =
    { $commands ->
        [one] Verwende nur { $commands } Befehl.
       *[other] Verwende höchstens { $commands } Befehle.
    }
brief-in-fewest-moves = Mache möglichst wenige Züge.
brief-without = Verzichte auf { $words }.
brief-aim = Verlangt
brief-aim-works = Ein Programm, das funktioniert
brief-aim-commands = Wenige Befehle
brief-aim-fewest-moves = Die wenigsten Züge
brief-most-commands = Befehle, höchstens
brief-words = Erlaubte Wörter
brief-board = Brett
brief-boards =
    { $count ->
        [one] { $count } Brett
       *[other] { $count } Bretter
    }
brief-boards-how-to = Ein einziges Programm muss alle Bretter lösen. Die Züge einzeln aufzuschreiben reicht also nicht. Eine Aufgabe kann bis zu { $most } Bretter haben.
brief-change-board = Brett { $board } ändern
brief-remove-board = Brett { $board } entfernen
brief-add-copy = Kopie hinzufügen
brief-add-random = Zufälliges hinzufügen
brief-board-verdict =
    { $mark ->
        [yes] Brett { $board }: gelöst
        [no] Brett { $board }: nicht gelöst
       *[unknown] Brett { $board }
    }
brief-show-board = Brett { $board } zeigen
brief-size =
    { $commands ->
        [one] Bisher { $commands } Befehl.
       *[other] Bisher { $commands } Befehle.
    }
