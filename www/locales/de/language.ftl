### Model-translated from ../en/.

program-forward = FORWARD
program-backward = BACKWARD
program-to-right = TORIGHT
program-to-left = TOLEFT
program-walk = { $direction } { $count }
program-reach = REACH { $square }

program-too-many-commands = Ein Programm kann höchstens { $limit } Befehle haben.
program-no-program = Hier steht noch kein Programm. Schreibe BEGIN, ein paar Befehle und END.
program-misspelled-word = Boardwalk kennt „{ $word }“ nicht. Meinst du { $suggestion }?
program-unknown-word = Der König kennt „{ $word }“ nicht. Seine Befehle sind FORWARD, BACKWARD, TORIGHT, TOLEFT und REACH. Wenn das ein Kommentar ist, setze // davor.
program-control-word = Hier gehen nur einfache Befehle, also kein „{ $word }“. Schreibe jeden Befehl aus.
program-unexpected = „{ $text }“ gehört nicht hierher. Jeder Befehl beginnt mit seinem Wort und hat eine Zahl oder ein Feld.
program-missing-count = { $direction } braucht eine Anzahl von Zügen in Ziffern, etwa { $direction } 2.
program-negative-count = Eine Anzahl von Zügen kann nicht negativ sein. Für die Gegenrichtung schreibe { $action }.
program-not-a-whole-number = Schreibe eine ganze Zahl ohne Punkt und Komma, nicht { $text }.
program-count-too-large = Diese Zahl ist zu groß. Ein Programm kann höchstens { $limit } Züge machen.
program-missing-square = REACH braucht ein Feld, etwa REACH E4.
program-no-such-square = { $text } ist kein Feld dieses Bretts der Größe { $size }. Seine Felder gehen von A1 bis { $top_right } oder von 0,0 bis { $bottom_right }.
program-unclosed-comment = Hier beginnt ein Kommentar, der kein eigenes Ende hat. Schließe ihn mit { $close }.
program-commands-in-braces = Geschweifte Klammern machen einen Kommentar, der König würde hier also alle Befehle auslassen. Entferne die Klammern oder verwende //, wenn es wirklich ein Kommentar ist.
program-misplaced-begin = BEGIN steht nur einmal, vor dem ersten Befehl.
program-missing-end = Zum BEGIN des Programms fehlt noch ein END.
program-after-end = Das steht nach dem END des Programms und würde nie ausgeführt. Ist ein END zu viel oder zu früh?
program-unclosed-block = Zu { $word } fehlt hier das END.
program-unknown-name = „{ $word }“ ist kein Wort der Sprache, und keine Prozedur heißt so.
program-other-piece = „{ $word }“ ist ein Wort für die andere Figur. Der König geht, und der Springer springt.
program-other-language = Hier schreiben wir { $suggestion }, nicht „{ $word }“.
program-expected-value = Hier muss eine Zahl oder eine Bedingung stehen, in derselben Zeile.
program-expected-name = Hier muss ein Name stehen, etwa schritte.
program-expected-way = Hier muss eine Richtung stehen: FORWARD, BACKWARD, TORIGHT oder TOLEFT.
program-unclosed-bracket = Diese Klammer wird nie geschlossen.
program-expected = Hier muss „{ $expected }“ stehen.
program-number-too-large = Diese Zahl ist zu groß. Die größte ist 9223372036854775807.
program-reserved-word = „{ $word }“ ist ein Wort der Sprache und kann deshalb kein Name sein. Wähle einen anderen.
program-too-deep = Höchstens { $limit } Blöcke und Klammern können ineinander stehen.
program-misplaced-else = Dieses ELSE gehört zu keinem IF. Das END von IF steht nach dem ELSE-Teil, nicht davor.
program-misplaced-procedure = Prozeduren stehen zuerst, vor BEGIN.
program-no-main-part = Diese Prozeduren werden noch nirgends aufgerufen. Schreibe darunter BEGIN, einen Aufruf und END.
program-defined-twice = Der Name „{ $name }“ ist zweimal vergeben. Wähle verschiedene Namen.
program-wrong-arguments =
    { $expected ->
        [0] „{ $name }“ erwartet keine Werte in den Klammern, bekommt aber { $found }.
        [one] „{ $name }“ erwartet { $expected } Wert in den Klammern, bekommt aber { $found }.
       *[other] „{ $name }“ erwartet { $expected } Werte in den Klammern, bekommt aber { $found }.
    }
program-never-set = „{ $name }“ bekommt nie einen Wert. Setze die Variable zuerst, etwa mit { $name } := 1.
program-misspelled-variable = „{ $name }“ bekommt nie einen Wert. Meinst du { $suggestion }?
program-set-elsewhere = „{ $name }“ gehört zu einem anderen Teil des Programms. Übergib den Wert in Klammern oder liefere ihn mit RETURN.
program-loop-variable-set = Die FOR-Schleife zählt mit „{ $name }“. Darum darf in ihr nichts „{ $name }“ ändern.
program-needs-number = Hier wird eine Zahl gebraucht, nicht TRUE oder FALSE.
program-needs-truth = Hier wird eine Bedingung gebraucht, keine Zahl. Schreibe den ganzen Vergleich aus, etwa x = 2.
program-not-offered = { $word } ist in dieser Aufgabe nicht erlaubt.
program-no-variables = Variablen sind in dieser Aufgabe nicht erlaubt.

program-block-habit =
    { $habit ->
        [braces] Geschweifte Klammern machen hier einen Kommentar. Schreibe die Befehle nach { $word } ohne sie und schließe mit END ab.
        [brackets] { $word } braucht keine eckigen Klammern. Schreibe die Befehle und schließe mit END ab.
        [begin] { $word } braucht kein eigenes BEGIN. Die Befehle reichen bis zum zugehörigen END.
        [step] { $word } zählt nur aufwärts, in Einerschritten. Berechne andere Zahlen aus der Zählvariablen.
       *[for] Eine Schleife mit { $word } schreibt man FOR k := 0 TO 3 DO … END. Beide Grenzen zählen mit.
    }
program-habit =
    { $habit ->
        [slash] Hier gibt es nur ganze Zahlen. Teile mit DIV, das rundet ab.
        [floor] // beginnt einen Kommentar. Teile mit DIV. Wenn das wirklich ein Kommentar ist, setze ; davor.
        [power] { $text } gibt es hier nicht. Multipliziere stattdessen, etwa n * n.
        [order] Schreibe <= oder >=, mit dem = an zweiter Stelle.
        [logic] Schreibe AND, OR und NOT als Wörter, nicht als { $text }.
        [shortcut] Um eine Variable zu ändern, schreibe es ganz aus, etwa n := n + 1.
        [declaration] Eine Variable braucht keine Deklaration und keinen Typ. Setze sie einfach, etwa n := 1.
        [text] Hier gibt es keine Texte. Nach PRINT steht eine Zahl oder eine Bedingung.
        [break] { $text } gibt es nicht. Setze die Schleife in eine Prozedur und verlasse sie mit RETURN.
        [until] { $text } gibt es nicht. Schreibe WHILE NOT … DO … END.
        [elif] Schreibe ELSE IF, als zwei Wörter in einer Zeile.
        [end-else] Zu IF gehört nur ein END, nach dem ELSE-Teil.
       *[end-what] END steht allein, egal was es abschließt.
    }

walk-off-board = { $action } würde den König vom Brett führen. Er bleibt auf { $last } stehen.
walk-hits-wall = { $action } würde den König in die Mauer auf { $wall } führen. Er bleibt auf { $last } stehen.
walk-no-route = { $action } kommt nicht an: Mauern versperren jeden Weg. Der König bleibt auf { $last }.
walk-too-many-moves = Ein Programm kann höchstens { $limit } Züge machen, und mit { $action } wären es mehr. Der König bleibt auf { $last } stehen.
walk-too-much-routing = Für Wege um diese Mauern müsste Boardwalk mehr als { $limit } Felder ansehen. Deshalb hat es bei { $action } auf { $last } aufgegeben. Versuche es mit weniger oder kürzeren Wegen.
walk-out-of-time = Bei { $action } war die Zeit um. Der König steht auf { $last }.
walk-failed-check = Boardwalks Lösung hat die eigene Prüfung nicht bestanden und wird deshalb nicht gezeigt. Der Fehler liegt bei Boardwalk, nicht in deinem Programm.

run-jump-off-board = JUMP { $way } würde den Springer vom Brett führen. Er bleibt auf { $last } stehen.
run-jump-into-hole = JUMP { $way } würde den Springer in das Loch auf { $square } führen. Er bleibt auf { $last } stehen.
run-jump-revisits = JUMP { $way } würde auf { $square } landen, und dort war der Springer schon. Er bleibt auf { $last } stehen.
run-no-such-way = Die Sprünge haben die Nummern 0 bis 7. Einen Sprung { $way } gibt es also nicht.
run-not-free = Sprung { $way } ist von { $last } aus nicht frei und hat deshalb keine EXITS. Frage zuerst mit FREE.
run-back-at-start = Der Springer steht auf dem Start. BACK kann also keinen Sprung zurücknehmen.
run-negative-count = Diese Anzahl ergibt { $count }, und eine Anzahl kann nicht negativ sein.
run-nothing-to-choose = RANDOM braucht zum Auswählen eine Zahl ab 1, und das hier ergibt { $bound }.
run-division-by-zero = Hier wird durch 0 geteilt.
run-overflow = Hier entsteht eine Zahl, die zu groß zum Speichern ist.
run-no-value = „{ $name }“ hat noch keinen Wert.
run-no-result = „{ $name }“ ist zu Ende, ohne einen Wert zu liefern. Sorge dafür, dass die Prozedur immer zu RETURN mit einem Wert kommt.
run-too-many-calls = Mehr als { $limit } Aufrufe würden gleichzeitig laufen. Hört diese Prozedur jemals auf, sich selbst aufzurufen?
run-too-many-values = Die laufenden Aufrufe müssten sich mehr als { $limit } Werte merken. Hört diese Prozedur jemals auf, sich selbst aufzurufen?
run-too-many-lines = Ein Programm kann höchstens { $limit } Zeilen ausgeben.
run-too-many-commands = Ausgeschrieben hätte dieser Lauf mehr als { $limit } Befehle.
run-out-of-steps =
    { $is_in_loop ->
        [yes] Das Programm hat die Grenze von { $limit } Schritten erreicht und ist immer noch in dieser Schleife. Vielleicht ist die Schleife endlos, vielleicht nur lang.
       *[no] Das Programm hat die Grenze von { $limit } Schritten erreicht und ist immer noch nicht zu Ende.
    }
run-endless-loop = Diese Schleife endet nie: Sie kommt immer wieder in genau denselben Zustand.
run-out-of-time = Hier war die Zeit um.
run-called-from = In „{ $name }“, aufgerufen in Zeile { $line }.

asked-square = { $word } fragt nach { $square }: { $answer }
asked-off-board = { $word } fragt nach einem Feld außerhalb des Bretts: { $answer }
