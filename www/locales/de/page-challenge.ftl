### Model-translated from ../en/.

games-name = Spielen
games-today = Rätsel des Tages
games-streak =
    { $days ->
        [0] Löse eins und starte eine Serie
        [one] { $days } Tag in Folge
       *[other] { $days } Tage in Folge
    }
games-levels = { $puzzle }: Level
games-round =
    { $stars ->
        [0] { $title }: nicht gelöst
        [one] { $title }: { $stars } Stern
       *[other] { $title }: { $stars } Sterne
    }
games-stars = Du bekommst einen Stern fürs Lösen, einen für eine beste Lösung und einen, wenn du keinen Tipp brauchst. Die Sterne werden in diesem Browser gespeichert.
games-opened = Deine angefangenen Challenges

challenge-title = Challenge: { $puzzle }
challenge-level = { $puzzle }, Level { $level }
challenge-day = { $puzzle }, { DATETIME($date, day: "numeric", month: "short") }
challenge-restart = Neustart
challenge-open-playground = Auf der Spielwiese öffnen
challenge-press-run = Das sieht fertig aus. Los!
challenge-to-beat =
    { $best ->
        [yes]
            { $moves ->
                [one] Dein Gegenüber hat { $moves } Zug gebraucht. Schaffst du das auch?
               *[other] Dein Gegenüber hat { $moves } Züge gebraucht. Schaffst du das auch?
            }
       *[no]
            { $moves ->
                [one] Zu unterbieten: { $moves } Zug.
               *[other] Zu unterbieten: { $moves } Züge.
            }
    }
challenge-rival-solved = Dein Gegenüber hat es geschafft.

challenge-won = Geschafft!
challenge-star =
    { $star ->
        [solved] Gelöst
        [best]
            { $has ->
                [yes] Optimal
               *[no] Nicht optimal
            }
       *[unhinted]
            { $has ->
                [yes] Ohne Tipps
               *[no] Mit Hilfe
            }
    }
challenge-against =
    { $outcome ->
        [won] Du gewinnst! Dein Gegenüber hat { $moves } Züge gebraucht.
        [lost]
            { $moves ->
                [one] Dein Gegenüber gewinnt mit { $moves } Zug.
               *[other] Dein Gegenüber gewinnt mit { $moves } Zügen.
            }
       *[tied] Zwischen euch steht es unentschieden.
    }
challenge-see-rival = Züge deines Gegenübers
challenge-rival-moves = So hat es dein Gegenüber gemacht.
challenge-my-result = Zu meinem Ergebnis
challenge-next = Weiter
challenge-send = Ergebnis senden
challenge-send-how = Dein Gegenüber sieht dein Ergebnis sofort, deine Züge aber erst nach dem Lösen.
challenge-boast =
    { $moves ->
        [one] { $title }: Ich habe es in { $moves } Zug geschafft. Du bist dran!
       *[other] { $title }: Ich habe es in { $moves } Zügen geschafft. Du bist dran!
    }
challenge-boast-solved = { $title }: Ich habe es geschafft. Du bist dran!

site-description = Drei Schachbretträtsel zum Spielen, Lösen und Unterrichten. Findest du die beste Lösung?
site-picture = Ein Springer auf einem Schachbrett, mitten in einer Tour
