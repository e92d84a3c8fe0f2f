### Model-translated from ../en/.

input-empty-board = Ein Brett braucht mindestens eine Zeile und eine Spalte.
input-board-too-large = Ein Brett kann höchstens { $limit } Zeilen und Spalten haben.
input-square-off-board = { $square } liegt nicht auf diesem Brett der Größe { $size }.
input-square-blocked = { $square } ist gesperrt. Dort kann keine Figur stehen.
input-no-free-square = Alle Felder dieses Bretts sind gesperrt.
input-text-too-long = Dieser Text ist zu lang: Erlaubt sind { $mebibytes } MiB.
input-too-many-remarks = Dieser Text hat zu viele Anmerkungen: Erlaubt sind { $lines } Zeilen um ein Raster herum und { $mebibytes } MiB vor einer Liste. Lass nur das Raster oder die Lösung stehen.
input-not-a-size = „{ $found }“ ist keine Größe. Schreibe Zeilen x Spalten, zum Beispiel 6x8.
input-not-a-square = „{ $found }“ ist kein Feld. Schreibe es wie E4 oder als Zeile und Spalte ab 0, zum Beispiel 4,4.

input-no-grid = Hier ist kein Raster. Schreibe es Zeile für Zeile, zum Beispiel 0 1 0 oder .#.
input-several-grids = Das Raster scheint vor dieser Zeile zu enden, aber es folgen weitere Zeilen. Lass nur ein Raster stehen, ohne etwas zwischen seinen Zeilen.
input-ragged-row =
    { $expected ->
        [one] Jede Zeile braucht { $expected } Feld, aber Zeile { $row } hat { $found }.
       *[other] Jede Zeile braucht { $expected } Felder, aber Zeile { $row } hat { $found }.
    }
input-stray-value = „{ $found }“ gehört nicht in dieses Raster. Verwende nur zwei Zeichen, zum Beispiel 0 und 1 oder . und #.
input-size-differs = Die Größe soll { $stated } sein, aber diese Zeilen ergeben { $found }. Korrigiere eins von beiden.
input-symbol = „{ $symbol }“
input-unclear-grid = Bei { $symbols } ist nicht klar, welche Felder schwarz sind. Verwende 1 für schwarz und 0 für weiß.
input-unclear-board = Bei { $symbols } ist nicht klar, welche Felder gesperrt sind. Verwende . für frei und # für gesperrt.
input-unclear-labels = Die Zahlen, die hier bis 2 zählen, könnten eine Beschriftung sein, oder die 2 ist ein Tippfehler. Entferne die Beschriftung oder verwende nur 0 und 1.
input-spaces-as-squares = Hier scheinen Leerzeichen für Felder zu stehen. Setze in jedes leere Feld einen Punkt.

input-no-squares = Hier stehen keine Felder. Schreibe sie so auf: A1 B3 oder 7,0 5,1.
input-no-moves = Hier stehen keine Züge. Schreibe jeden so auf: [1,0] -> [0,1].
input-half-a-move = Ein Zug braucht zwei Felder, etwa [1,0] -> [0,1].
input-wrong-count =
    { $found ->
        [one] In dieser Zeile steht { $found } Zahl statt { $expected }. Gib jedes Feld mit Zeile und Spalte an, nach der Zugnummer, falls es eine gibt.
       *[other] In dieser Zeile stehen { $found } Zahlen statt { $expected }. Gib jedes Feld mit Zeile und Spalte an, nach der Zugnummer, falls es eine gibt.
    }
input-step-out-of-order = Hier müsste Zug { $expected } kommen, nicht Zug { $found }. Schreibe alle Züge der Reihe nach auf.
input-counted-from-one = Diese Felder passen nur dann auf das Brett der Größe { $size }, wenn Zeilen und Spalten ab 1 zählen. Zähle ab 0 oder schreibe Felder wie E4.
input-not-a-move-number = „{ $found }“ ist keine Zugnummer. Verwende 0 für ein nicht besuchtes Feld und -- für ein Loch.
input-rows-not-shown = Diese Zahlen stehen alle in einer Zeile. Schreibe die Zeilen des Bretts untereinander oder gib seine Größe an.
input-list-and-board-differ = Die Liste und das nummerierte Brett unterscheiden sich bei Zug { $step }. Lass nur stehen, was geprüft werden soll.
input-missing-column = Diese Tabelle hat für jedes Feld nur eine Zahl. Gib zu jedem Zug Zeile und Spalte an.
input-unclear-numbers = Diese Zahlen könnten ein Brett, mehrere Bretter oder eine Liste von Feldern sein, passen aber zu nichts davon. Trenne Zahlen durch ein Leerzeichen und Bretter durch eine leere Zeile.
input-unclear-axes = Diese Liste lässt sich auf zwei Arten lesen. Steht die Zeile zuerst, verlässt sie die freien Felder des Bretts der Größe { $size }. Steht die Spalte zuerst, bleibt sie darauf. Schreibe die Zeile zuerst oder ergänze die Überschrift „Column Row“.
input-unclear-holes =
    { $count ->
        [one] Das lässt sich auf zwei Arten lesen. Auf einem Brett der Größe { $size } fehlt { $count } Feld. Ist es ein Loch, ist die Tour vollständig, sonst ist sie unfertig. Gib das Brett an oder schreibe # für ein Loch.
       *[other] Das lässt sich auf zwei Arten lesen. Auf einem Brett der Größe { $size } fehlen { $count } Felder. Sind es Löcher, ist die Tour vollständig, sonst ist sie unfertig. Gib das Brett an oder schreibe # für jedes Loch.
    }
input-unclear-orientation = Das lässt sich auf zwei Arten lesen. So, wie es dasteht, ist es falsch. Mit gedrehtem oder gespiegeltem Brett ist es richtig. Zeile 0 gehört nach oben und A1 nach links unten.
input-several-lists = Dieser Text lässt sich auf zwei Arten lesen. Die Liste, die hier beginnt, ist für sich richtig. Zusammen mit den anderen Feldern oder Zahlen ist sie falsch. Lass nur die Lösung stehen.
input-unclear-retreats = Diese Liste lässt sich auf zwei Arten lesen. Als eine Tour besucht sie Felder doppelt. Als Folge aller Versuche einer Suche endet sie mit einer ganzen Tour. Gib nur die fertige Tour aus.

input-holes-were-taken =
    { $count ->
        [one] { $reason } So, wie die Lösung es zeigt, ist das eine Tour auf einem Brett der Größe { $size } mit { $count } Loch.
       *[other] { $reason } So, wie die Lösung es zeigt, ist das eine Tour auf einem Brett der Größe { $size } mit { $count } Löchern.
    }
input-no-holes-were-taken = { $reason } Wenn die übrigen Felder Löcher sind, gib das Brett an.

read-as-list = Das wurde als Liste von Feldern gelesen.
read-as-moves = Das wurde als Liste von Zügen gelesen.
read-as-program = Das wurde als Programm gelesen.
read-as-numbered-board = Das wurde als Brett mit einer Zugnummer auf jedem Feld gelesen.
read-as-blank-holes = Das wurde als nummeriertes Brett gelesen, mit einem Loch an jeder leeren Stelle.
read-as-list-and-board = Das wurde als Liste von Feldern und nummeriertes Brett derselben Tour gelesen.
read-as-pgn = Das wurde als Schachpartie gelesen, die mit der Stellung aus ihrem FEN-Tag beginnt.
read-as-codechef = Das wurde im Format von CodeChef gelesen.
read-as-json = Das wurde als JSON gelesen.
read-as-csv = Das wurde als Tabelle von Zügen gelesen, in der Reihenfolge ihrer Nummern.
read-as-records = Das wurde als ein Eintrag pro Schritt gelesen. Als Feld gilt darin der Teil, der sich wie die Figur bewegt.
read-as-two-rows = Das wurde so gelesen: erst alle Zeilennummern nebeneinander, darunter alle Spaltennummern.
read-as-turns = Das wurde als Liste aller Felder gelesen, jedes mit dem Zug, in dem es erreicht wurde.
read-as-joined-pairs = Das wurde als Liste von Feldern gelesen, jedes als zwei zusammengeschriebene Zahlen.
read-as-square-numbers = Das wurde als Liste von Feldern gelesen, jedes als eine Zahl, die Zeile für Zeile weiterzählt.
read-as-from-one = { $format } Zeilen und Spalten zählen ab 1.
read-as-column-first = { $format } Die Spalte steht zuerst.
read-as-column-first-from-one = { $format } Die Spalte steht zuerst, und Zeilen und Spalten zählen ab 1.

input-contest-differs =
    { $expected ->
        [case-count] Das CodeChef-Format verlangt hier die Anzahl der Fälle, aber da steht „{ $found }“.
        [side] Das CodeChef-Format verlangt hier die Anzahl der Zeilen, aber da steht „{ $found }“.
        [row] Das CodeChef-Format verlangt hier eine Zeile aus . und O, aber da steht „{ $found }“.
        [move-count] Das CodeChef-Format verlangt hier die Anzahl der Züge, aber da steht „{ $found }“.
        [move] Das CodeChef-Format verlangt hier einen Zug wie 2 1 R, aber da steht „{ $found }“.
        [direction] Das CodeChef-Format verlangt hier L oder R, aber da steht „{ $found }“.
       *[end] Im CodeChef-Format kommt hier nichts mehr, aber da steht „{ $found }“.
    }
input-contest-ends =
    { $expected ->
        [case-count] Das CodeChef-Format verlangt hier die Anzahl der Fälle, aber der Text ist zu Ende.
        [side] Das CodeChef-Format verlangt hier die Anzahl der Zeilen, aber der Text ist zu Ende.
        [row] Das CodeChef-Format verlangt hier eine Zeile aus . und O, aber der Text ist zu Ende.
        [move-count] Das CodeChef-Format verlangt hier die Anzahl der Züge, aber der Text ist zu Ende.
        [move] Das CodeChef-Format verlangt hier einen Zug wie 2 1 R, aber der Text ist zu Ende.
        [direction] Das CodeChef-Format verlangt hier L oder R, aber der Text ist zu Ende.
       *[end] Im CodeChef-Format kommt hier nichts mehr, aber der Text ist zu Ende.
    }
input-too-many-cases = Eine Eingabe kann höchstens { $limit } Fälle haben.
