### Model-translated from ../en/.

document-no-code = Hier ist kein Link und keine Datei von Boardwalk. Kopiere den ganzen Link, auch den Teil nach dem #.
document-several-codes = Hier stehen mehrere verschiedene Links. Öffne sie einzeln.
document-code-cut = Dieser Link ist abgeschnitten. Kopiere ihn noch einmal ganz oder bitte um eine Datei.
document-code-altered = Dieser Link wurde unterwegs verändert. Kopiere ihn noch einmal oder bitte um eine Datei.
document-newer-version = Dafür ist eine neuere Version von Boardwalk nötig. Lade die Seite neu oder hol dir die neueste Version.
document-link-too-large = Das ist mehr als die { $mebibytes } MiB, die in einen Link passen. Verwende eine Datei.
document-text-too-long = Das ist mehr als die { $mebibytes } MiB, die Boardwalk lesen kann.
document-file-cut = Diese Datei ist abgeschnitten. Bitte um eine neue Kopie.
document-file-malformed = Diese Datei enthält einen Fehler: { $detail }.

document-in-task = Aufgabe { $task }: { $sentence }
document-square-not-free = Start, Ziel und Sterne müssen auf freien Feldern liegen, und { $square } ist nicht frei.
document-square-used-twice = Start, Ziel und Sterne brauchen je ein eigenes Feld, aber zwei davon liegen auf { $square }.
document-too-many-stars = Höchstens { $limit } Felder können einen Stern haben.
document-nothing-to-substitute = Nur im Programm eines Königs gibt es Befehle zum Ersetzen.
document-no-such-game = Mit diesem Ziel lässt sich das Rätsel nicht spielen.
document-too-many-boards = Eine Programmieraufgabe kann höchstens { $limit } Bretter haben.
document-too-many-tasks = Ein Auftrag kann höchstens { $limit } Aufgaben haben.
document-more-answers-than-tasks = Diese Abgabe hat mehr Lösungen als Aufgaben.
