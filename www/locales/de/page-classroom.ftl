### Model-translated from ../en/.

task-number = Aufgabe { $number }
task-number-extra = Aufgabe { $number } (Zusatz)
attempt-start = Selbst probieren
attempt-leave = Zum Löser
attempt-goal = Ziel
attempt-given = Das vorgegebene Programm
attempt-answer = Deine Lösung
attempt-use-own-board = Brett und Start dieser Lösung verwenden
attempt-restart = Neustart
attempt-step-through = Schrittweise
attempt-more = Lösung einfügen oder Seed verwenden
attempt-hint = Tipp
attempt-next-hint = Noch ein Tipp
attempt-go-back = Dorthin zurück
attempt-show-best = Eine beste Lösung zeigen
attempt-hide-best = Zu meiner Lösung
attempt-new-puzzle = Neues Rätsel
attempt-difficulty = Schwierigkeit
attempt-difficulty-easy = Leicht
attempt-difficulty-medium = Mittel
attempt-difficulty-hard = Schwer
attempt-paste = Lösung einfügen
attempt-paste-how-to = Deine Lösung wird geprüft, sobald du sie einfügst.
attempt-best-answer =
    { $moves ->
        [one] Eine beste Lösung braucht { $moves } Zug.
       *[other] Eine beste Lösung braucht { $moves } Züge.
    }

question-name = Frage beantworten
question-aim = Beantworte die Frage.
question-how-to = Überlege am Brett und gib dann deine Antwort.
question-check = Prüfen
question-asked = Die Frage
question-choices = Antworten zur Auswahl, eine pro Zeile. Ohne Auswahl ist die Antwort eine Zahl.
question-right-choice = Die richtige Antwort
question-right-number = Die richtige Zahl

pupil-untitled = Auftrag
pupil-welcome =
    { $tasks ->
        [one] Auf dich wartet { $tasks } Aufgabe. Deine Arbeit wird laufend auf diesem Computer gespeichert, und am Ende gibst du sie ab.
       *[other] Auf dich warten { $tasks } Aufgaben. Deine Arbeit wird laufend auf diesem Computer gespeichert, und am Ende gibst du sie ab.
    }
pupil-your-name = Dein Name oder Spitzname
pupil-returning = Schon angefangen? Gib denselben Namen ein, um weiterzumachen.
pupil-start = Anfangen
pupil-found = Auf diesem Computer liegt eine Arbeit von { $name }. Ist das deine?
pupil-unsaved = Dieser Browser kann deine Arbeit nicht speichern. Wähle „Abgeben“ und sichere eine Kopie, bevor du gehst.
pupil-may-forget = Dieser Browser vergisst deine Arbeit vielleicht nach einer Weile. Um sie zu behalten, wähle „Abgeben“ und speichere sie als Datei.
pupil-lose-work = Diese Arbeit ist nicht gespeichert. Wenn du sie nicht abgibst, geht sie beim Schließen der Seite verloren.
pupil-hand-in-first = Erst abgeben
pupil-leave-anyway = Trotzdem gehen
pupil-invisible-name = Diesen Namen könnte niemand sehen. Verwende ein paar Buchstaben.
pupil-nameless = Unbekannt
pupil-me = Ich
pupil-not-mine = Nein, neu anfangen
pupil-have-hand-in = An einem anderen Computer angefangen?
pupil-open-hand-in = Meine Abgabe öffnen
pupil-whose = Das ist die Arbeit von { $name }.
pupil-continue-as = Weiter als { $name }
pupil-grade-it = Ich bin die Lehrkraft: bewerten
pupil-leave = Aufgaben verlassen
pupil-tasks = Aufgaben
pupil-no-tasks = Dieser Auftrag hat keine Aufgaben.
pupil-not-you = Nicht du?
pupil-next = Nächste Aufgabe
pupil-finish = Fertig
pupil-finished = Alles geschafft!
pupil-finished-hand-in = Wenn der Auftrag von deiner Lehrkraft kommt, gib jetzt ab.
pupil-try-extra = Zusatzaufgabe probieren
pupil-next-lesson = Nächste Lektion
pupil-next-is = Als Nächstes kommt „{ $title }“.
pupil-is-extra = (Zusatz)
pupil-has-comment = (mit Kommentar)
pupil-comment = Deine Lehrkraft sagt:
pupil-comments =
    { $count ->
        [one] Die Lehrkraft hat { $count } Aufgabe kommentiert.
       *[other] Die Lehrkraft hat { $count } Aufgaben kommentiert.
    }
pupil-best-kept = Probiere ruhig herum. Deine beste Lösung bleibt erhalten, und nur sie zählt.
pupil-back-to-best = Zu meiner besten Lösung
pupil-hand-in = Abgeben
pupil-progress =
    { $all ->
        [one] Du hast { $done } von { $all } Aufgabe geschafft. Kopiere deine Abgabe und füge sie dort ein, wo deine Lehrkraft sie haben möchte.
       *[other] Du hast { $done } von { $all } Aufgaben geschafft. Kopiere deine Abgabe und füge sie dort ein, wo deine Lehrkraft sie haben möchte.
    }
pupil-copy = Abgabe kopieren
pupil-save-file = Als Datei speichern
pupil-your-hand-in = Deine Abgabe
pupil-keep-it = Behalte auch selbst eine Kopie. Damit kannst du an jedem Computer hier weitermachen.
pupil-task-status =
    { $status ->
        [done] Aufgabe { $number }: gelöst
        [begun] Aufgabe { $number }: angefangen
       *[new] Aufgabe { $number }: nicht angefangen
    }
pupil-go-on = Weiter mit dem Stand vom { DATETIME($time, day: "numeric", month: "short", hour: "2-digit", minute: "2-digit") }
pupil-go-on-begun =
    { $begun ->
        [one] Weiter mit dem Stand vom { DATETIME($time, day: "numeric", month: "short", hour: "2-digit", minute: "2-digit") } ({ $begun } Aufgabe angefangen)
       *[other] Weiter mit dem Stand vom { DATETIME($time, day: "numeric", month: "short", hour: "2-digit", minute: "2-digit") } ({ $begun } Aufgaben angefangen)
    }

lms-download = Für Moodle herunterladen (SCORM)
lms-file = { $title } (SCORM)
lms-state =
    { $state ->
        [saved] Im Kurs gespeichert
        [reviewing] Ansicht: Nichts wird gespeichert
       *[other] Nicht gespeichert
    }
lms-finished = Dein Ergebnis steht in deinem Kurs. Du musst nichts abgeben.
lms-too-large = Deine Arbeit ist zu groß, um im Kurs gespeichert zu werden. Dein Ergebnis zählt trotzdem. Speichere die Arbeit als Datei und öffne diese beim nächsten Mal hier.
lms-refused = Dein Kurs hat deinen neuesten Stand nicht angenommen. Prüfe die Verbindung, oder speichere ihn als Datei und öffne diese beim nächsten Mal hier.
lms-was-too-large = Dein neuester Stand war zu groß für den Kurs. Deshalb siehst du hier einen älteren.
lms-unreadable = Deine im Kurs gespeicherte Arbeit ist nicht lesbar, deshalb beginnen die Aufgaben von vorn. Dein Ergebnis bleibt.
lms-changed = Die Aufgaben haben sich seit dem letzten Mal geändert, deshalb beginnen sie von vorn. Dein Ergebnis bleibt.
lms-closed = Dein Kurs ist nicht mit dieser Seite verbunden. Öffne die Aktivität noch einmal im Kurs, damit dein Ergebnis zählt.
lms-not-yours = Hier kannst du nur deine eigene Arbeit an diesen Aufgaben öffnen.
lms-open-file = Meine Datei öffnen

assign-title = Auftrag erstellen
assign-how-to = Fügen Sie für jedes Brett eine Aufgabe hinzu und geben Sie den Link dann Ihrer Klasse.
assign-title-field = Titel
assign-assignments = Aufträge
assign-start-new = Neuer Auftrag
assign-yours = In diesem Browser gespeichert
assign-sent = Wie verschickt oder bewertet
assign-full = Ein Auftrag fasst höchstens { $most } Aufgaben. Beginnen Sie für weitere einen neuen.
assign-instructions = Anleitung
assign-starter = Programm, mit dem die Klasse beginnt (optional)
assign-once-sent = Auch wenn der Link verschickt ist, können Sie Anleitungen und Tipps noch verbessern. Ändern Sie den Titel, ein Brett oder ein Ziel, entsteht ein neuer Auftrag mit eigenen Abgaben.
assign-parted = Sie haben diesen Auftrag schon verschickt, und durch diese Änderung wird er zu einem neuen. Abgaben zum alten Link bleiben bei der alten Fassung, unter „Bewerten“. Wählen Sie „Rückgängig“ oder verschicken Sie den neuen Link.
assign-hints = Tipps anbieten
assign-write-hints = Tipps schreiben
assign-written-hints = Ihre Tipps, einer pro Zeile
assign-extra = Schwerere Zusatzaufgabe, die nicht ins Ergebnis eingeht
assign-closing = Schlusstext für die Klasse (optional)
assign-take-board = Brett aus dem Tab „{ $puzzle }“ nehmen
assign-solver = Löser anbieten
assign-more = Mehr
assign-up = Nach oben
assign-down = Nach unten
assign-remove = Aufgabe entfernen
assign-change-board = Brett ändern
assign-setting-up = Brett für Aufgabe { $task }
assign-setting-up-board = Brett { $board } von Aufgabe { $task }
assign-own-answer = Ihre eigene Lösung
assign-save-own = Kopie mit Lösungen speichern
assign-own-file = { $title } (mit Lösungen)
assign-version-kept = Die Fassung mit Ihrer Lösung und den zugehörigen Brettern bleibt unter „Aufträge“ erhalten.
assign-was-sent = Der Link für die Klasse enthält Ihre Lösung nicht. Sie wird nur für das Lösungsblatt gebraucht.
assign-use-board = Dieses Brett nehmen
assign-keep-board = Unverändert lassen
assign-checking = Lösbarkeit wird geprüft…
assign-mend-first = Aufgabe { $task } lässt sich so nicht stellen. Ändern oder entfernen Sie sie zuerst.
assign-get-link = Link erzeugen
assign-preview = Ansicht der Klasse
assign-grade = Bewerten
teach-name = Lehren
teach-guide = Leitfaden für Lehrkräfte (auf Englisch)
teach-page-assign = Auftrag
teach-page-grade = Bewerten
teach-page-term = Noten
teach-page-lessons = Kurs
teach-practice = Zum Üben gedacht, nicht für Prüfungen: Der Löser ist öffentlich, also können alle die Lösung nachsehen.
lessons-course = Programmieren lernen
lessons-title = Eine Lektion zu jedem Rätsel
lessons-note = Hinweise für Lehrkräfte
lessons-edit = Kopie bearbeiten
assign-task-heading =
    { $extra ->
        [yes] Aufgabe { $number } (Zusatz): { $puzzle }
       *[no] Aufgabe { $number }: { $puzzle }
    }
lessons-length =
    { $extras ->
        [0] { $tasks } Aufgaben für den Einstieg.
        [one] { $tasks } Aufgaben und { $extras } schwerere Zusatzaufgabe.
       *[other] { $tasks } Aufgaben und { $extras } schwerere Zusatzaufgaben.
    }

grade-choose = Welchen Auftrag möchten Sie bewerten?
grade-assignment-link = Link des Auftrags
grade-use-assignment = Diesen Auftrag bewerten
grade-not-an-assignment = Das ist ein Rätsel oder eine Abgabe. Geben Sie zuerst den Link oder die Datei des Auftrags an.
grade-or-pick = Noch nicht verschickt
grade-another = Anderer Auftrag
grade-hand-ins = Abgaben
grade-how-to = Fügen Sie einen beliebigen Text mit Abgaben ein, etwa eine ganze Spalte aus der Tabelle Ihres Formulars. Sie können auch die .xlsx-, .csv- oder .zip-Datei des Formulars hierher ziehen oder Abgabelinks öffnen.
grade-add = Hinzufügen
grade-add-to = Unter „{ $title }“ bewerten
grade-choose-files = Dateien wählen
grade-export-csv = CSV exportieren
grade-forget = Aus diesem Browser entfernen
grade-forget-warning = Damit werden die Abgaben, Ergebnisse und Kommentare zu diesem Auftrag aus diesem Browser entfernt. Der Auftrag bleibt. Exportieren Sie vorher die CSV-Datei, falls Sie sie brauchen.
grade-forget-now = Entfernen
grade-pasted-text = Eingefügter Text
grade-clicked-link = Geöffneter Link
grade-added = Die Abgabe von { $name } steht in der Tabelle.
grade-needs-copy = Die Abgabe von { $name } ist gespeichert. Geben Sie jetzt Ihre eigene Kopie des Auftrags an.
grade-table = Ergebnisse
grade-show = Anzeigen
grade-rows = Personen { $first } bis { $last }
grade-pupil = Name
grade-correct = Richtig
grade-replay = { $name }, Aufgabe { $task }
grade-written = Was geschrieben wurde
grade-problems = Zu prüfen
grade-more-problems = Nicht aufgeführt: { $count } weitere.
grade-problem-list = Liste der Punkte zum Prüfen
grade-place = { $source }, Zeile { $line }:
grade-summary =
    { $count ->
        [one] { $count } Abgabe bewertet.
       *[other] { $count } Abgaben bewertet.
    }
grade-summary-problems =
    { $count ->
        [one] { $count } Abgabe
       *[other] { $count } Abgaben
    } bewertet, { $problems ->
        [one] { $problems } Punkt ist
       *[other] { $problems } Punkte sind
    } zu prüfen.
grade-click-a-mark =
    { $pointer ->
        [finger] Tippen Sie auf ein Ergebnis, um die Lösung abzuspielen.
       *[mouse] Klicken Sie auf ein Ergebnis, um die Lösung abzuspielen.
    }
grade-not-begun = nicht angefangen
grade-unread = ? nicht lesbar
grade-not-judged = ? nicht bewertet
grade-mark-correct = ✓ richtig
grade-mark-too-many = { $extra } zu viel
grade-mark-too-long = zu lang
grade-mark-unfinished = unfertig
grade-mark-illegal = ✗ regelwidrig
grade-mark-wrong = ✗ falsch
grade-hints =
    { $count ->
        [one] { $count } Tipp
       *[other] { $count } Tipps
    }
grade-earlier = { $count } frühere
grade-earlier-by = Früher: { $name }
grade-more-for = Mehr zu { $name }
grade-same-as = Dieselbe Person wie
grade-pupil-at = { $name } ({ $email })
grade-pupil-from = { $name } ({ $source }, Zeile { $line })
grade-count-instead = Diese Abgabe werten
grade-shared-address = { $names } kamen beide von { $email } und stehen deshalb in einer Zeile. Sind es zwei Personen, trennen Sie sie im Menü dieser Zeile.
grade-nobody = niemand sonst
grade-part = Diese Abgabe ist von jemand anderem
grade-solved-by = Gelöst von
grade-solved = { $solved } von { $all }
grade-commonest = Häufigster Fehler
grade-mistake-count =
    { $count ->
        [one] { $count } Person:
       *[other] { $count } Personen:
    }
grade-comment = Ihr Kommentar zu dieser Aufgabe
grade-has-comment = mit Kommentar
grade-copy-reply = Antwortlink kopieren
grade-reply-means = Der Antwortlink öffnet die Arbeit dieser Person wieder, mit all Ihren Kommentaren.
grade-choose-outputs = Programmausgaben für Aufgabe { $task } wählen
grade-batches = Eingefügtes und Dateien
grade-source-again = { $name } ({ $number })
grade-batch =
    { $more ->
        [0] { $source }
       *[other] { $source } und { $more } weitere
    }, { DATETIME($time, day: "numeric", month: "short", hour: "2-digit", minute: "2-digit") }: { $count ->
        [one] { $count } Abgabe
       *[other] { $count } Abgaben
    }
grade-version =
    { $count ->
        [0] { $title } ({ DATETIME($time, day: "numeric", month: "short", hour: "2-digit", minute: "2-digit") }, keine Abgaben)
        [one] { $title } ({ DATETIME($time, day: "numeric", month: "short", hour: "2-digit", minute: "2-digit") }, { $count } Abgabe)
       *[other] { $title } ({ DATETIME($time, day: "numeric", month: "short", hour: "2-digit", minute: "2-digit") }, { $count } Abgaben)
    }
grade-version-ungraded = { $title } ({ DATETIME($time, day: "numeric", month: "short", hour: "2-digit", minute: "2-digit") }, Abgaben zu bewerten)
grade-zip-too-large = „{ $name }“ ergibt entpackt mehr als { $mebibytes } MiB oder { $files } Dateien und wurde deshalb nicht gelesen.
grade-zip-too-deep = „{ $name }“ ist eine Zip-Datei, die in zu vielen anderen steckt. Entpacken Sie sie zuerst.
grade-zip-damaged = „{ $name }“ ist beschädigt oder hat ein Passwort. Laden Sie die Datei noch einmal herunter.
grade-not-text = „{ $name }“ hat ein Format, das nicht gelesen werden kann. Speichern Sie die Datei als .xlsx, .csv oder .txt.

term-title = Ergebnisse des Halbjahrs
term-empty = Noch kein Auftrag hat eine Abgabe. Fügen Sie unter „Bewerten“ welche hinzu.
term-table = Ergebnisse nach Auftrag
term-average = Schnitt
term-mark = { $mark } %
term-missing = fehlt
term-method = Ein Ergebnis ist der Anteil der gelösten Aufgaben in der jeweils neuesten Abgabe, ohne Zusatzaufgaben. Was nicht abgegeben wurde, geht nicht in den Schnitt ein.
term-export-xlsx = .xlsx exportieren
term-export-csv = Für Lernplattform exportieren
term-file = Ergebnisse des Halbjahrs
term-no-address =
    { $count ->
        [one] In der Datei für die Lernplattform fehlt { $count } Person, weil sie keine E-Mail-Adresse hat. Lassen Sie Ihr Formular die Adressen erfassen.
       *[other] In der Datei für die Lernplattform fehlen { $count } Personen, weil sie keine E-Mail-Adresse haben. Lassen Sie Ihr Formular die Adressen erfassen.
    }
term-keep = Das Notenbuch liegt nur in diesem Browser, und der kann es vergessen. Sichern Sie eine Kopie.
term-save-book = Notenbuch speichern
term-open-book = Notenbuch öffnen
term-book-file = Notenbuch, { DATETIME($time, day: "numeric", month: "short", year: "numeric") }
term-book-opened =
    { $count ->
        [one] { $count } Auftrag aus der Datei steht in Ihrem Notenbuch.
       *[other] { $count } Aufträge aus der Datei stehen in Ihrem Notenbuch.
    }
term-not-a-book = Das ist kein Notenbuch. Abgaben gehören unter „Bewerten“.
term-book-newer = Dieses Notenbuch stammt aus einer neueren Version von Boardwalk. Laden Sie die Seite neu und versuchen Sie es noch einmal.
term-book-damaged = Dieses Notenbuch ist unvollständig oder beschädigt. Es wurde nichts geändert.
term-book-damaged-at = Dieses Notenbuch ist in Eintrag { $record } beschädigt. Es wurde nichts geändert.

paper-worksheet = Arbeitsblatt
paper-key = Lösungsblatt
paper-key-to = Lösungsblatt: { $title }
paper-answer = Die Antwort.
paper-own-answer = Eine mögliche Lösung.
paper-no-own-answer = Der Link für die Klasse enthält keine Lösung zu dieser Aufgabe. Öffnen Sie Ihre eigene Kopie des Auftrags, um eine zu drucken.
paper-other-answers = Zu jeder Aufgabe steht hier eine beste Lösung. Andere mit ebenso wenigen Zügen sind auch richtig.
paper-name = Name
paper-back = Zurück
paper-print = Drucken
