### Model-translated from ../en/.

site-name = Boardwalk
puzzles = Rätsel
result = Ergebnis
solve = Lösen
method = Methode
more = (mehr)
why = Warum?
explore = Erkunden
experiment = Experiment
tool =
    { $pointer ->
        [finger] Tippen auf ein Feld setzt
       *[mouse] Klick auf ein Feld setzt
    }
undo = Rückgängig
redo = Wiederherstellen
close = Schließen
dismiss = Ausblenden
seed = Seed
copied = Kopiert
choose-file = Datei wählen
save-copy = Kopie speichern
file-too-large = { $name } ist größer als die erlaubten { $mebibytes } MiB.
too-large-to-watch = Für dieses Experiment darf das Brett höchstens { $most } Felder haben.
size = { $rows } × { $columns }
move-count =
    { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }

broken = In dieser Ansicht ist etwas schiefgegangen. Deine Arbeit ist gespeichert: Lade die Seite neu, um weiterzumachen.
unsaved = Dieser Browser kann deine Arbeit nicht speichern. Kopiere einen Link oder speichere eine Datei, bevor du gehst.
may-forget = Dieser Browser vergisst deine Arbeit vielleicht nach einer Weile. In einer Datei bleibt sie erhalten.
cannot-copy = Der Browser erlaubt der Seite das Kopieren nicht. Kopiere diesen Text selbst.
cannot-print = Die Website, die Boardwalk anzeigt, erlaubt kein Drucken. Öffne diese Adresse in einem eigenen Tab und drucke von dort.
no-web-assembly = Boardwalk braucht WebAssembly. In diesem Browser fehlt es oder ist ausgeschaltet. Versuche es mit einem aktuellen Firefox, Chrome, Edge oder Safari.
cannot-load = Ein Teil von Boardwalk konnte nicht geladen werden. Prüfe die Verbindung und lade die Seite dann neu.
too-old = Dieser Browser ist zu alt für Boardwalk. Nötig ist mindestens Safari { $safari }, Chrome oder Edge { $chrome } oder Firefox { $firefox }.

job-working = Rechnet…
job-cancel = Abbrechen
job-cancelled = Abgebrochen, deshalb ist das Ergebnis unbekannt.
job-again = Noch einmal
job-crashed = Der Löser hat angehalten, vielleicht weil der Speicher nicht reichte. Deine Arbeit ist sicher, und du kannst es noch einmal versuchen.

board-name =
    Brett mit { $rows ->
        [one] { $rows } Zeile
       *[other] { $rows } Zeilen
    } und { $columns ->
        [one] { $columns } Spalte
       *[other] { $columns } Spalten
    }
board-help = Mit den Pfeiltasten gehst du von Feld zu Feld, mit der Umschalttaste zehn auf einmal. Eingabe- oder Leertaste klickt das Feld an. Plus und Minus zoomen.
board-zoom-in = Vergrößern
board-zoom-out = Verkleinern
board-zoom-for-marks = Vergrößere, um die Markierungen zu sehen.
board-fit = Ganzes Brett zeigen
board-pan = Ansicht durch Ziehen verschieben
board-menu-name = Brett
board-menu-size = Größe (Zeilen x Spalten)
board-menu-resize = Ändern
board-menu-start = Startfeld
board-menu-move = Setzen
board-menu-density = Anteil { $percent } %
board-menu-fill = Zufällig füllen
board-menu-clear = Leeren
board-menu-paste = Brett einfügen
board-menu-copy = Brett kopieren
board-menu-svg = Als SVG speichern
board-menu-png = Als PNG speichern
board-menu-use = Dieses Brett nehmen
picture-name = { $puzzle }, { $size }
board-as-text = Zeile für Zeile: . ist frei, # ist gesperrt

player-name = Wiedergabe
player-first = Zum Anfang
player-back = Schritt zurück
player-run = Los
player-pause = Pause
player-forward = Schritt vor
player-last = Zum Ende
player-scrub = Zug
player-speed = Tempo
player-speed-slow = Langsam
player-speed-normal = Normal
player-speed-fast = Schnell
player-speed-fastest = Maximal
player-at-start = Am Anfang
player-count = { $step } / { $total }
moves-list = Die Züge
moves-as-tables = Die Tour als Tabellen
moves-numbered = Das nummerierte Brett
moves-square = Feld
moves-download = Züge herunterladen
stepper-run = Los
stepper-stop = Stopp
stepper-step = Ein Schritt
stepper-restart = Neustart
stepper-pace = Tempo
stepper-pace-slow = Langsam
stepper-pace-brisk = Zügig
stepper-pace-fast = Schnell
player-move = Zug { $step } von { $total }: { $from } nach { $to }
moves-move = Zug
moves-row = Zeile
moves-column = Spalte

examples-name = Beispiele
examples-lesson = Lektion
examples-received = Deine geöffneten Aufgaben
examples-yours = Deine Bretter
saved-entry = { $label } ({ DATETIME($time, day: "numeric", month: "short", hour: "2-digit", minute: "2-digit") })
saved-remove = { $name } löschen
saved-unreadable = Dieser Browser kann diese Arbeit nicht mehr lesen.
saved-lost = Dieser Browser kann einen Teil der gespeicherten Arbeit nicht mehr lesen. Dieser Teil wird nicht angezeigt.
saved-deleted = Aus diesem Browser gelöscht.
saved-untitled = Ohne Titel

share-name = Teilen
share-title = Dieses Rätsel teilen
share-way = Art des Teilens
share-challenge = Challenge
share-with-answer = Mit Lösung
share-challenge-means = Dein Gegenüber bekommt ein Spiel ohne Lösung: „{ $aim }“
share-answer-means = Dein Gegenüber bekommt die Spielwiese so, wie sie hier ist, mit dem Löser.
share-no-game = Aus diesem Brett wird kein Spiel. { $reason }
share-link = Link
share-language = Sprache für die Klasse
share-language-own = Jeweils die eigene
share-copy-link = Link kopieren
share-copy-code = Code kopieren
share-save-file = Als Datei speichern
share-qr = QR-Code
share-embed = In eine Kursseite einbetten
share-snippet = In das HTML der Seite einfügen
share-too-long = Das ist zu groß für einen Link. Speichere es als Datei und verschicke diese.
share-local = Dieser Link funktioniert nur auf diesem Computer. Verschicke lieber den Code oder die Datei, oder trage unter „Optionen“ die öffentliche Adresse der Website ein.
open-name = Link oder Datei öffnen
open-lead = Etwas bekommen?
open-label = Link oder Code einfügen
open-action = Öffnen
open-neither = Das ist kein Link und keine Datei von Boardwalk, und es passt nicht zu diesem Rätsel. { $reason }

settings-name = Optionen
settings-language = Sprache
settings-language-automatic = Automatisch
settings-model-translated = Diese Übersetzung stammt von einem KI-Modell und kann Fehler enthalten.
settings-theme = Design
settings-theme-system = Automatisch
settings-theme-light = Hell
settings-theme-dark = Dunkel
settings-notation = Felder
settings-notation-source = Automatisch
settings-notation-chess = Schach (E4)
settings-notation-row-column = Zeile, Spalte (4,4)
settings-projector = Beamermodus: große Schrift, und ein Presenter schaltet die Züge weiter
settings-leave-projector = Beamermodus beenden
settings-address = Öffentliche Adresse
settings-address-help = Wenn Boardwalk im Web veröffentlicht ist, führen deine geteilten Links dorthin.
settings-bad-address = Das ist keine Webadresse, deshalb wird sie nicht verwendet.
settings-single-file = Boardwalk als eine Datei
settings-notices = Lizenzen
