# Model-written, and not reviewed by a native speaker.

start-loading = Wird geladen …
start-cut-short = Das Spiel ließ sich nicht laden: Sein Startskript fehlt oder ist unvollständig. Lade die Seite neu.
start-failed = Das Spiel ließ sich nicht laden. Prüfe deine Verbindung und lade die Seite neu. Es braucht einen Browser mit WebAssembly, von 2023 oder neuer.

header-name = Ninefold
header-pause = Pause
header-resume = Weiter
header-helped = Zählt als mit Hilfe
header-full-game = In Ninefold öffnen

level-beginner = Anfänger
level-easy = Leicht
level-medium = Mittel
level-hard = Schwer
level-expert = Experte
level-extreme = Extrem
level-unrated = Eigenes
level-daily = { $level } (Tag)
level-about-beginner = Viele leichte Zahlen
level-about-easy = Genau hinsehen genügt
level-about-medium = Notizen helfen schon
level-about-hard = Muster in den Notizen
level-about-expert = Ketten von Schlüssen
level-about-extreme = Lange, verzweigte Ketten

color-red = rot
color-orange = orange
color-yellow = gelb
color-green = grün
color-teal = türkis
color-blue = blau
color-purple = lila
color-pink = rosa
color-gray = grau

number-two = zwei
number-three = drei
number-four = vier
number-five = fünf
number-six = sechs
number-seven = sieben
number-eight = acht
number-nine = neun
number-decimal = { $whole },{ $tenths }

list-cell = Zeile { $row }, Spalte { $column }
list-next = { $list }, { $item }
list-next-clause = { $list }; { $item }
list-last = { $list } und { $item }
list-more-cells = { $cells }, dazu noch { $more }

cell-board = Sudoku-Gitter
cell-label = Zeile { $row }, Spalte { $column }, { $content }
cell-brief-label = { $content }, Z{ $row } S{ $column }
cell-empty = leer
cell-hidden = verdeckt
cell-given = { $label }, vorgegeben
cell-notes = { $label }, Notizen { $digits }
cell-center-notes = { $label }, Mittelnotizen { $digits }
cell-repeated = { $label }, doppelt
cell-wrong = { $label }, falsch
cell-marked = { $label }, markiert
cell-colored = { $label }, { $color } gefärbt

change-entered = { $digit } in { $cell } eingetragen.
change-emptied = { $cell } geleert.
change-marks = Markierungen in { $cell } geändert.
change-cells = { $count ->
    [one] { $count } Zelle geändert.
   *[other] { $count } Zellen geändert.
}
change-entered-repeat = { $digit } in { $cell } eingetragen. Sie ist doppelt.
change-noted = Notiz { $digits } in { $cell } gesetzt.
change-struck = Notiz { $digits } aus { $cell } entfernt.
change-drawings = Zeichnung, Lesezeichen oder Auto geändert.
change-given = Die Zahl in { $cell } ist vorgegeben.
change-nothing = In { $cell } hat sich nichts geändert.

mode-digits = Ziffern.
mode-corner = Ecknotizen.
mode-center = Mittelnotizen.
mode-colors = Farben.

keypad-name = Ziffernfeld
keypad-left = noch { $count }
keypad-repeated = doppelt

tool-undo = Zurück
tool-redo = Vor
tool-erase = Löschen
tool-notes = Notizen
tool-hint = Tipp
tool-more = Mehr
tool-center = Mitte
tool-color = Farbe
tool-fill-notes = Alles notieren
tool-clear-notes = Notizen leeren
tool-expert = Profi
tool-blank = Leer
tool-clear-all = Alles weg
tool-own = Meine
tool-switch = Wechseln
tool-insert = Schieben
tool-remove = Aufrücken

message-name = Meldungen
message-working = Einen Moment…
message-stop = Abbrechen
message-cells-named = { " " }({ $cells })

notice-not-saved = Der Speicher hat versagt, deine Züge sind noch nicht gespeichert. Es wird weiter versucht.
notice-not-read = Deine gespeicherten Daten ließen sich nicht lesen. Versuche es noch einmal oder lade die Seite neu.
notice-export = Exportieren
notice-newer-save = Ein Spielstand aus einer neueren Version wurde beiseitegelegt. Exporte enthalten ihn.
notice-damaged-save = Ein beschädigter Spielstand wurde beiseitegelegt. Exporte enthalten ihn.
notice-no-worker = Der Hintergrundprozess ist ausgefallen, daher gibt es keine Tipps. „Neues Spiel“ nutzt mitgelieferte Rätsel.
notice-needs-worker = Dafür wird der Hintergrundprozess gebraucht, der ausgefallen ist. Vielleicht hilft es, die Seite neu zu laden.
notice-not-loaded = Dieser Teil des Spiels ließ sich nicht laden. Prüfe deine Verbindung und versuch es noch einmal.
notice-not-copied = Der Browser hat das Kopieren verweigert.
notice-update = Eine neue Version ist bereit.
notice-reload = Neu laden
notice-copied = Kopiert.
notice-blocked = Dieser Browser sperrt den Speicher, deine Züge werden nicht gespeichert. Erlaube Websitedaten oder exportiere.
notice-full = Der Speicher ist voll, deine Züge werden nicht gespeichert. Schaffe Platz oder exportiere.
notice-lost = Die Verbindung zum Speicher ist weg, deine Züge sind noch nicht gespeichert. Lade die Seite neu.
notice-newer = Eine neuere Version hat deine Spielstände übernommen. Lade neu, um weiter zu speichern.
notice-not-kept = Deine Züge bleiben nicht erhalten, wenn du die Seite verlässt.

play-idle = { $count ->
    [one] Noch { $count } Zelle.
   *[other] Noch { $count } Zellen.
}
play-new = { $count ->
    [one] Noch { $count } Zelle. Fülle jede Zeile, jede Spalte und jeden Block mit 1 bis 9.
   *[other] Noch { $count } Zellen. Fülle jede Zeile, jede Spalte und jeden Block mit 1 bis 9.
}
play-resumed = { $count ->
    [one] Willkommen zurück: noch { $count } Zelle.
   *[other] Willkommen zurück: noch { $count } Zellen.
}
play-select-first = Wähle zuerst eine Zelle.
play-nothing-to-undo = Es gibt nichts rückgängig zu machen.
play-nothing-to-redo = Es gibt nichts wiederherzustellen.
play-nothing-to-restart = Du bist noch am Anfang.
play-restart = Neustart
play-restarted = Ein neuer Versuch, der nicht als Rekord zählt. „Zurück“ führt zum vorigen.
play-paused = Pause. Drücke eine Zelle, um weiterzuspielen.
play-full-but-wrong = Das Gitter ist voll, aber eine Ziffer ist doppelt. Die Prüfungen zeigen dir, wo.
play-already-solved = Dieses Rätsel ist schon gelöst.
play-solved = Gelöst. „Zurück“ nimmt die Zahlen weg, es zählt aber weiter als mit Hilfe.
play-corrected = { $count ->
    [one] Gelöst und { $count } falsche Zahl berichtigt: { $cells }. Das zählt als mit Hilfe.
   *[other] Gelöst und { $count } falsche Zahlen berichtigt: { $cells }. Das zählt als mit Hilfe.
}
play-won = Gelöst in { $time }. Gut gemacht!
play-won-with-help = Gelöst in { $time }, mit Hilfe. Gut gemacht!
play-won-replay = Gelöst in { $time }, in einem späteren Versuch. Gut gemacht!
play-won-by-solve = Gelöst, mithilfe von „Lösen“.
play-another = Noch ein Spiel
play-won-partly = Gelöst in { $time }, ab einer begonnenen Stellung, also ohne Rekord. Gut gemacht!
play-costs-streak = Nach „Lösen“ zählt dieses Tagesrätsel nicht mehr für deine Serie, auch nicht nach „Zurück“.
play-keep-playing = Weiterspielen
play-solve-anyway = Trotzdem lösen

check-rows = Zeilen prüfen
check-columns = Spalten prüfen
check-subgrids = Blöcke prüfen
check-solve = Lösen
check-rows-ok = Die Zeilen stimmen.
check-columns-ok = Die Spalten stimmen.
check-subgrids-ok = Die Blöcke stimmen.
check-rows-repeat = Die Zeilen stimmen nicht: { $clashes }.
check-columns-repeat = Die Spalten stimmen nicht: { $clashes }.
check-subgrids-repeat = Die Blöcke stimmen nicht: { $clashes }.
check-rows-unfinished = { $count ->
    [one] Die Zeilen stimmen noch nicht: Bisher ist nichts doppelt, aber Zeile { $numbers } hat leere Zellen.
   *[other] Die Zeilen stimmen noch nicht: Bisher ist nichts doppelt, aber die Zeilen { $numbers } haben leere Zellen.
}
check-columns-unfinished = { $count ->
    [one] Die Spalten stimmen noch nicht: Bisher ist nichts doppelt, aber Spalte { $numbers } hat leere Zellen.
   *[other] Die Spalten stimmen noch nicht: Bisher ist nichts doppelt, aber die Spalten { $numbers } haben leere Zellen.
}
check-subgrids-unfinished = { $count ->
    [one] Die Blöcke stimmen noch nicht: Bisher ist nichts doppelt, aber Block { $numbers } hat leere Zellen.
   *[other] Die Blöcke stimmen noch nicht: Bisher ist nichts doppelt, aber die Blöcke { $numbers } haben leere Zellen.
}
check-row-clash = Zeile { $number } enthält { $often }mal die { $digit } (Spalten { $places })
check-column-clash = Spalte { $number } enthält { $often }mal die { $digit } (Zeilen { $places })
check-subgrid-clash = Block { $number } enthält { $often }mal die { $digit } ({ $places })
check-place = Zeile { $row } Spalte { $column }

flaw-clash = Dieses Rätsel hat einen Konflikt: { $clash }. Sieh dir { $cells } an.
flaw-no-solution = Dieses Rätsel hat keine Lösung: Kein volles Gitter passt zu all seinen Ziffern.
flaw-several-solutions = Dieses Rätsel hat mehrere Lösungen, es braucht also mehr Vorgaben.

link-no-puzzle = Der Link ließ sich nicht öffnen: Er enthält kein Rätsel.
link-newer = Der Link ließ sich nicht öffnen: Er stammt aus einer neueren Version von Ninefold.
link-length = { $count ->
    [one] Der Link ließ sich nicht öffnen: Sein Rätsel hat { $count } Zelle statt 81.
   *[other] Der Link ließ sich nicht öffnen: Sein Rätsel hat { $count } Zellen statt 81.
}
link-character = Der Link ließ sich nicht öffnen: „{ $character }“ ist weder Ziffer noch Punkt.
link-damaged = Der Link ließ sich nicht öffnen: Er ist beschädigt, vielleicht abgeschnitten.
link-offer = Dein eigenes Spiel läuft weiter. Der Link enthält eine andere Stellung.
link-see = Verlinkte Stellung ansehen
link-shown = Dies ist die verlinkte Stellung. Dein eigenes Spiel liegt unter „Spielstände“.

aloud-name = Gitter vorlesen
aloud-read-row = Zeile vorlesen
aloud-read-column = Spalte vorlesen
aloud-read-subgrid = Block vorlesen
aloud-find-digit = Ziffer suchen
aloud-cells-left = Offene Zellen
aloud-next-empty = Nächste leere Zelle
aloud-next-subgrid = Nächster Block
aloud-next-repeat = Nächste Dopplung
aloud-next-marked = Nächste markierte Zelle
aloud-go-to = Zu einer Zelle gehen
aloud-row = Zeile { $number }: { $cells }. Es fehlen: { $missing }.
aloud-column = Spalte { $number }: { $cells }. Es fehlen: { $missing }.
aloud-subgrid = Block { $number }: { $cells }. Es fehlen: { $missing }.
aloud-blanks = { $count ->
    [one] leer
   *[other] { $count }-mal leer
}
aloud-none = keine
aloud-left = { $count ->
    [one] Noch { $count } Zelle.
   *[other] Noch { $count } Zellen.
}
aloud-nowhere = Im Gitter steht keine { $digit }.
aloud-everywhere = Die { $digit } steht in { $cells }. Sie fehlt in keinem Block.
aloud-places = { $count ->
    [one] Die { $digit } steht in { $cells }. Sie fehlt in Block { $numbers }.
   *[other] Die { $digit } steht in { $cells }. Sie fehlt in den Blöcken { $numbers }.
}
aloud-which-digit = Welche Ziffer? Drücke sie.
aloud-which-row = Welche Zeile? Drücke ihre Nummer.
aloud-which-column = Zeile { $row }. Welche Spalte?
aloud-here = Du bist in { $cell }.
aloud-no-empty = Keine Zelle ist leer.
aloud-no-repeat = Keine Ziffer ist doppelt.
aloud-no-marked = Keine Zelle ist durch Tipp, Prüfung oder Filter markiert.

dialog-calendar = Kalender
dialog-up-to = Nicht schwerer als…
dialog-techniques = Techniken für Tipps
dialog-menu = Menü
dialog-new-game = Neues Spiel
dialog-saved = Spielstände
dialog-statistics = Statistik
dialog-settings = Einstellungen
dialog-keys = Tasten
dialog-learn = Lernen
dialog-picker = Rätsel wählen
dialog-share = Teilen
dialog-print = Drucken
dialog-course = Kurs
dialog-this-game = Dieses Spiel

language-name = Deutsch
language-title = Sprache
language-automatic = Wie im Browser
language-unreviewed = Die Übersetzungen stammen von einem Sprachmodell und wurden nicht muttersprachlich geprüft.

button-close = Schließen

hint-more = Drücke noch einmal „Tipp“, um mehr zu erfahren.
hint-apply = Anwenden
hint-needs-one-solution = Tipps gibt es nur für Rätsel mit genau einer Lösung.
hint-mistake = { $count ->
    [one] Im Gitter steckt ein Fehler. Drücke „Tipp“, um ihn zu sehen.
   *[other] Im Gitter stecken mehrere Fehler. Drücke „Tipp“, um sie zu sehen.
}
hint-mistake-at = { $count ->
    [one] Die Ziffer in { $cells } ist falsch. „Anwenden“ löscht sie, aber spätere Züge könnten darauf beruhen.
   *[other] Die Ziffern in { $cells } sind falsch. „Anwenden“ löscht sie, aber spätere Züge könnten darauf beruhen.
}
hint-note-missing = { $count ->
    [one] Eine Notiz fehlt: Du hast eine richtige Ziffer gestrichen. „Tipp“ zeigt dir, wo.
   *[other] In mehreren Zellen fehlt eine Notiz: Du hast richtige Ziffern gestrichen. „Tipp“ zeigt dir, wo.
}
hint-note-missing-at = { $count ->
    [one] In { $cells } fehlt eine Notiz: die Ziffer, die dort hingehört. „Anwenden“ trägt die Kandidaten wieder ein.
   *[other] In { $cells } fehlt je eine Notiz: die Ziffer, die dort hingehört. „Anwenden“ trägt die Kandidaten wieder ein.
}
hint-go-back = Zurück vor den Fehler
hint-went-back = { $count ->
    [one] { $count } Zug zurückgegangen, bis direkt vor den Fehler.
   *[other] { $count } Züge zurückgegangen, bis direkt vor den Fehler.
}
hint-erased = { $count ->
    [one] Der Fehler war schon in der Stellung, daher wurde nur diese Ziffer gelöscht.
   *[other] Der erste Fehler war schon in der Stellung, daher wurden nur die { $count } falschen Ziffern gelöscht.
}
hint-out-of-budget = Das Rechenlimit war erreicht, bevor ein nächster Schritt gefunden wurde.
hint-out-of-techniques = Die von dir erlaubten Techniken finden keinen nächsten Schritt.
hint-no-worker = Tipps brauchen den Hintergrundprozess.
hint-reveal = „Anwenden“ deckt die Ziffer in { $cell } auf.
hint-part-title = { $title }, Teil { $part } von { $parts }
hint-in-parts = In Teilen
hint-part = { $part } von { $parts }
hint-part-back = Einen Teil zurück
hint-part-forward = Einen Teil weiter

tour-walkthrough = Lösungsweg
tour-working = Der ganze logische Weg ab hier wird gesucht.
tour-step = Schritt { $number } von { $total }: { $technique } ({ $rating })
tour-plot = Schritt, im Diagramm der Schwierigkeit
tour-solved = Gelöst
tour-solved-text = Alle Zellen sind gefüllt, allein durch Logik.
tour-stopped = Hier endet die Logik
tour-out-of-budget = Die Suche nach dem nächsten Schritt hat ihr Rechenlimit erreicht.
tour-out-of-techniques = Keine für Tipps erlaubte Technik findet einen nächsten Schritt.
tour-steps = Schritte
tour-line = { $number }. { $technique } ({ $rating })
tour-line-hardest = { $number }. { $technique } ({ $rating }), am schwersten
tour-summary = Übersicht
tour-rated = Das Rätsel hat die Wertung { $rating }: { $level }.
tour-rated-above = Das Rätsel hat eine Wertung über { $rating }: mindestens { $level }.
tour-hardest = Am schwersten ist Schritt { $number }: { $technique }.
tour-count = { $technique } ×{ $times }
tour-counts = Techniken: { $counts }.
tour-play-on = Ab hier spielen
tour-playing-on = Dies ist ein neues Spiel ab diesem Schritt. Dein eigenes liegt unter „Spielstände“.
tour-copy-step = Schritt kopieren
tour-copy-path = Weg kopieren
tour-previous = Vorher
tour-next = Weiter
tour-lesson = Lektion
tour-lessons = Lektionen
tour-about-lessons = Jede Lektion zeigt ein echtes Beispiel. Dein Spiel wartet so lange.
tour-back-to-hint = Zum Tipp
tour-back-to-game = Zum Spiel
tour-again = Erster Schritt
tour-short-path = Kurzer Weg
tour-plain-path = Leichter Weg
tour-hard-steps = Die schweren Schritte
tour-picture = Bild

train-name = Training
train-rating = Deine Wertung
train-start = Starten
train-back = Zum Training
train-today = Die heutige Runde
train-first = Zehn Aufgaben ermitteln dein Niveau. In jeder machst du einen Zug und siehst dann den Schritt dahinter.
train-how = Ein Wink kostet die halbe Wertung. Was du verfehlst, kommt an späteren Tagen wieder.
train-plan = Etwa zehn Minuten. Bisher erledigt: { $done } von { $total }.
train-due = Frühere Fehler, die wieder anstehen: { $count }.
train-tomorrow = Fehler, die bis morgen anstehen: { $count }.
train-done = Die heutige Runde ist geschafft
train-summary = Du hast { $solved } von { $total } gelöst, in { $time }.
train-more = Das reicht für heute, aber du kannst weitermachen.
train-missed = Noch einmal ansehen
train-placing = Einstufung: { $done } von { $total }
train-progress = Heute: { $done } von { $total }
train-extra = Die heutige Runde und { $more } mehr
train-plot = Von { $first } an Tag 1 auf { $last } an Tag { $day }
train-no-plot = Nach der Einstufung siehst du hier deine Wertung, Tag für Tag.
train-families = Deine Wertung nach Familie
train-weakest = Deine schwächste Technik
train-learn-next = Als Nächstes lernen

rush-name = Sprint
rush-about = Drei Minuten immer schwerere Aufgaben, oder bis zu { $misses } Fehlern
rush-left = Restzeit
rush-score = Gelöst: { $score }. Fehler: { $misses }.
rush-over = Der Sprint ist vorbei: { $score } gelöst
rush-record = Das ist dein neuer Rekord.
rush-best = Dein Rekord ist { $score }.
rush-again = Noch ein Sprint

drill-place = Setze eine Ziffer: Wähle ihre Zelle und drücke sie.
drill-remove = Streiche einen Kandidaten: Wähle seine Zelle und drücke ihn. Eine gefüllte Zelle hebt ihre Ziffer hervor.
drill-nudge = Wink
drill-nudged = Mit einem Wink gefunden: { $technique }
drill-no-note = In { $cell } steht keine kleine { $digit }.
drill-does-not-go = Die { $digit } gehört nicht in { $cell }.
drill-must-stay = Die { $digit } lässt sich in { $cell } nicht streichen, denn sie gehört dorthin.
drill-unproved = Mit der { $digit } in { $cell } hast du zufällig recht, aber kein einzelner Schritt dieser Stufe zeigt es.
drill-returned = Diese Stellung hast du einmal verfehlt. Sie kam gedreht und mit anderen Ziffern zurück.

learn-techniques = Alle Techniken
learn-untried = Noch nicht versucht
learn-lately = Zuletzt richtig: { $right } von { $tried }
learn-mastered = Gemeistert
learn-example = { $technique } finden, Beispiel { $number }
learn-your-turn = Hier ist noch ein Beispiel. Suche erst selbst, bevor du weitergehst.

lens-nearly-full = Suche die Zeilen, Spalten und Blöcke nach solchen mit nur einer Lücke ab.
lens-copies = Nimm eine Ziffer, hier die { $digit }, und finde sie überall auf dem Brett.
lens-crossing = Wähle eine Zelle, deren Zeile, Spalte und Block zusammen viele verschiedene Ziffern enthalten.
lens-short-cells = Suche in jeweils einer Zeile, Spalte oder einem Block die Zellen mit höchstens { $most } Kandidaten heraus.
lens-scarce-digits = Suche in jeweils einer Zeile, Spalte oder einem Block die Ziffern mit höchstens { $most } Plätzen heraus.
lens-one-digit = Betrachte immer nur eine Ziffer: Das sind alle Plätze für die { $digit }.
lens-one-unit = Halte an, wo ihre Plätze zugleich in einem Block und auf einer Linie liegen.
lens-short-lines = Behalte die Linien, in denen sie höchstens { $most } Plätze hat, und sieh nach, welche davon fluchten.
lens-two-places = Suche, wo die { $digit } nur zwei Plätze hat, und dort nach Enden, die einander sehen.
lens-pairs = Geh von den Zellen aus, die nur zwei Kandidaten haben.
lens-twins = Suche darunter nach demselben Paar, das immer wiederkehrt.
lens-pairs-with = Nimm die mit einer gemeinsamen Ziffer, hier der { $digit }, und versuche, zwei davon über andere Zellen zu verbinden.

practice-start = Üben
practice-show-answer = Auflösung
practice-title = Übung: { $technique }
practice-found = Gefunden: { $technique }
practice-answer = Die Auflösung: { $technique }
practice-find = Finde das Muster in diesem Gitter.
practice-find-last = Finde eine Zeile, eine Spalte oder einen Block mit nur einer leeren Zelle.
practice-find-place = Finde eine Ziffer, die in einer Zeile, einer Spalte oder einem Block nur noch einen Platz hat.
practice-find-digit = Finde eine Zelle, in die nur noch eine Ziffer passt.
practice-find-note = Finde eine Zelle mit nur einer Notiz.
practice-place = Wähle die Zelle und drücke die Ziffer, die dort hingehört.
practice-remove = Wähle eine Zelle, die einen Kandidaten verliert, und drücke diese Ziffer.
practice-other-technique = Noch nicht: Mit der { $digit } in { $cell } hast du recht, aber das zeigt erst eine andere Technik.
practice-missing = Für diese Technik gibt es kein Beispiel.

rules-title = Die Regeln
rules-text =
    In einem Sudoku sind einige Ziffern vorgegeben. Fülle jede andere Zelle mit einer Ziffer von 1 bis 9.
    Es gibt genau eine Lösung, und du musst nie rechnen oder raten.
rules-rows = Zeilen
rules-rows-text = Jede der neun Zeilen muss jede Ziffer einmal enthalten.
rules-columns = Spalten
rules-columns-text = Das gilt auch für jede der neun Spalten.
rules-subgrids = Blöcke
rules-subgrids-text =
    Und für jeden Block: neun Zellen in einem dicken Rahmen. Die Blöcke sind wie Telefontasten nummeriert, dies ist also Block 1.
    Zeilen, Spalten und Blöcke heißen auch Einheiten.
rules-first-move = Dein erster Zug
rules-first-move-before = Suche eine Einheit mit nur einer leeren Zelle und überlege, welche Ziffer ihr fehlt.
rules-first-move-after = Das ist schon alles. Wenn du feststeckst, zeigt dir „Tipp“, wo du suchen kannst.

notes-title = Notizen machen
notes-text =
    Die Ziffern, die noch in eine Zelle passen, sind ihre Kandidaten. Schwerere Rätsel löst du, indem du Kandidaten ausschließt, also schreib sie klein hinein.
    Drücke „Notizen“, dann schreiben die Tasten Notizen. Drücke eine Ziffer erneut, um sie zu streichen.
notes-all = Alle Kandidaten
notes-all-text =
    „Alles notieren“ unter „Mehr“ trägt alle Kandidaten für dich ein.
    Jede Ziffer, die du dann setzt, verschwindet aus den Notizen ihrer Zeile, ihrer Spalte und ihres Blocks.
notes-last = Die letzte Notiz
notes-last-before = Bleibt in einer Zelle nur eine Notiz übrig, ist das ihre Ziffer.
notes-last-after = Tippe doppelt auf so eine Zelle, um die Ziffer einzutragen.
notes-legend = Tipps lesen
notes-legend-text =
    Schwerere Tipps zeichnen auf den Kandidaten, den kleinen Ziffern. Ein eingekreister gehört zum Muster oder wird als wahr angenommen. Einer im gestrichelten Quadrat spielt die Gegenrolle oder wird als falsch angenommen. Ein durchgestrichener kann weg, und ein gefüllter Kreis ist eine Ziffer zum Eintragen.
    Ein durchgezogener Pfeil führt zu einem Kandidaten, der dann wahr sein muss, ein gestrichelter zu einem, der falsch sein muss. Ein durchgezogener Rahmen zeigt eine Einheit, von der die Überlegung ausgeht, ein gestrichelter eine, auf die sie wirkt. Buchstaben benennen die Zellen, von denen der Text spricht.

course-about = Jede Etappe besteht aus einer Lektion, drei Übungen und einem Rätsel, das nichts aus späteren Etappen braucht. Fang an, wo du willst.
course-start = Kurs beginnen
course-continue = Kurs fortsetzen: { $topic }
course-suggested = Passend zu deinen Spielen: { $topic }
course-stage = { $number }. { $topic }
course-stage-begun = { $number }. { $topic } (begonnen)
course-solve-cost = Mit Lösen ist die Etappe nicht geschafft. Dafür musst du ein Rätsel selbst beenden, mit oder ohne Tipps.
course-stage-finished = { $number }. { $topic } (fertig)
course-solved = Gelöste Übungen: { $solved } von { $total }.
course-practiced = Du bist bereit für ein ganzes Rätsel.
course-skip = Direkt zum Rätsel
course-puzzle = Rätsel spielen
course-stage-done = Damit ist diese Etappe geschafft.
course-all-done = Damit ist der ganze Kurs geschafft.
course-next = Nächste Etappe

coach-first = Das ist deine erste Zeit auf der Stufe { $level }.
coach-best = Das ist deine Bestzeit auf Stufe { $level }.
coach-streak = { $count ->
    [one] Serie: { $count } Tag.
   *[other] Serie: { $count } Tage.
}
coach-daily = Das heutige Rätsel ({ $level }) wartet auf dich.
coach-play-daily = Tagesrätsel spielen
coach-share = Ergebnis teilen
coach-shared = Ninefold Sudoku: { $game }
coach-shared-daily = Ninefold Sudoku: { $game }, { $date }
coach-shared-alone = Gelöst in { $time }, ohne Hilfe.
coach-shared-helped = Gelöst in { $time }, mit Hilfe.
coach-shared-replay = Gelöst in { $time }, in einem späteren Versuch.
coach-time = Deine Zeit
coach-typical = Üblich
coach-faster = Das ist { $time } schneller als dein Schnitt auf Stufe { $level }.
coach-slower = Das liegt { $time } über deinem Schnitt auf Stufe { $level }.
coach-shared-partly = Gelöst in { $time }, ab einer begonnenen Stellung.

calendar-earlier = Voriger Monat
calendar-later = Nächster Monat
calendar-solved = { $date }, gelöst
calendar-started = { $date }, begonnen
calendar-missed = { $date }, verpasst
calendar-today = { $date }, heute
calendar-future = { $date }, kommt noch
calendar-in-streak = { $label }, Teil einer Serie
calendar-legend = Ein Haken zeigt einen gelösten Tag, ein gestrichelter Rahmen einen begonnenen. Nur ein Rätsel, das an seinem Tag gelöst wird, verlängert die Serie, egal auf welcher Stufe: Diese Tage sind unterstrichen.

review-name = Analyse
review-moves = Deine Züge
review-plot = Zug, im Diagramm der gebrauchten Zeit
review-nothing = Du hast in diesem Spiel keine eigene Ziffer gesetzt.
review-flawless = { $count ->
    [one] Du hast { $count } Ziffer gesetzt, und sie ergab sich logisch.
   *[other] Du hast { $count } Ziffern gesetzt, und jede ergab sich logisch.
}
review-placed = { $count ->
    [one] Du hast { $count } Ziffer gesetzt (davon { $slips }).
   *[other] Du hast { $count } Ziffern gesetzt (davon { $slips }).
}
review-mistakes = { $count } Fehler
review-leaps = { $count ->
    [one] { $count } Sprung
   *[other] { $count } Sprünge
}
review-hints = { $count } per Tipp
review-time = Die meiste Zeit, { $time } von { $total }, entfiel auf: { $technique }.
review-no-times = Dieses Spiel wurde ohne Zeiten gespeichert.
review-advice = Übe als Nächstes: { $technique }.
review-move = Zug { $number } von { $total }: { $verdict }
review-line = { $digit } in { $cell }: { $verdict }
review-line-paused = { $digit } in { $cell }: { $verdict }, nach { $time }
review-mistake = Fehler
review-leap = Sprung
review-hinted = { $technique }, per Tipp
review-revealed = Sprung, per Tipp
review-pause = Eine Denkpause von { $time }
review-easiest = So ging es am einfachsten weiter:
review-was-reasoned = Die { $digit } in { $cell } brauchte mehrere Schritte. Dies war der schwerste:
review-misled = { $technique }, aus einer falschen Ziffer
review-was-misled = Die { $digit } in { $cell } folgte aus einer falschen Ziffer auf dem Brett und zählt daher weder für noch gegen dich.
review-followed = { $count } auf falscher Grundlage
review-cost = Dieses Spiel ist nicht beendet und zählt daher jetzt als mit Hilfe gespielt.
review-was-mistake = Die { $digit } gehört nicht in { $cell }.
review-was-leap = Die { $digit } in { $cell } stimmt, folgte aber noch aus keiner Technik, die dieses Rätsel braucht. Gutes Gespür, oder du hast weiter vorausgedacht.
review-was-clever = Die { $digit } in { $cell } stimmt, folgte aber bis dahin nur aus einer schwereren Technik, als dieses Rätsel braucht. Falls du das gesehen hast, Respekt:
review-was-revealed = Die { $digit } in { $cell } kam von einem Tipp.
review-key-moments = Entscheidende Momente
review-back = Zur Analyse
review-own = { $technique }, selbst gefunden
review-was-own = Deine eigene Kette führte zur { $digit } in { $cell }.

steps-name = Alle Schritte
steps-searching = Suche läuft. Wähle einen Schritt, um ihn zu sehen.
steps-found = { $count ->
    [one] Hier gibt es { $count } Schritt.
   *[other] Hier gibt es { $count } Schritte.
}
steps-stopped = { $count ->
    [one] Angehalten, { $count } Schritt gefunden.
   *[other] Angehalten, { $count } Schritte gefunden.
}
steps-cut-short = Rechenlimit erreicht ({ $techniques }), es kann also noch mehr geben.
steps-stop = Stopp
steps-group = { $technique } ({ $found })
steps-singles = Alle Singles setzen
steps-best = Beste zuerst
steps-fold = Nach Technik
steps-filter-help = Eine Zelle oder Ziffer filtert.
steps-filtered = Schritte im Filter: { $count } von { $total }. Löschen hebt ihn auf.
steps-group-finishing = { $technique } ({ $found }), kann das Rätsel lösen
steps-line = { $conclusion } Gefüllte Zellen: { $cells }.
steps-line-finishing = { $conclusion } Danach reichen Singles.

expert-name = Profi-Werkzeuge
expert-automatic = Auto
expert-filter = Filter
expert-pairs = Paare
expert-paint = Färben
expert-strong = Stark
expert-weak = Schwach
expert-bookmark = Merken
expert-go-back = Retour
expert-steps = Züge
expert-automatic-on = Die Kandidaten bleiben aktuell. Tippe in der gewählten Zelle auf einen, um ihn zu streichen.
expert-automatic-off = Du pflegst die Kandidaten wieder selbst.
expert-filter-help = Drücke Ziffern, um nach ihnen zu filtern. „Löschen“ leert den Filter.
expert-filter-digits = Zellen mit { $digits }: { $cells }.
expert-filter-pairs = Zellen mit zwei Kandidaten: { $cells }.
expert-filter-both = Zellen mit zwei Kandidaten und { $digits }: { $cells }.
expert-filter-off = Der Filter ist aus.
expert-filtered = im Filter
expert-paint-help = Tippe auf einen Kandidaten oder drücke seine Ziffer, um ihn zu färben; noch einmal für die nächste Farbe.
expert-strong-help = Wähle zwei Kandidaten für eine starke Verbindung: Tippe sie an oder drücke ihre Ziffern.
expert-weak-help = Wähle zwei Kandidaten für eine schwache Verbindung: Tippe sie an oder drücke ihre Ziffern.
expert-no-candidate = Wähle eine Zelle mit dem Kandidaten { $digit }.
expert-first-end = Eine Verbindung beginnt bei der { $digit } in { $cell }. Wähle ihr anderes Ende.
expert-no-end = Es wurde keine Verbindung gezeichnet.
expert-unlinked = Die Verbindung ist entfernt.
expert-erased = Diese Zellen haben jetzt keine gefärbten Kandidaten oder Verbindungen mehr.
expert-circle = { $digit } im blauen Kreis
expert-square = { $digit } im orangefarbenen Quadrat
expert-diamond = { $digit } in der grünen Raute
expert-triangle = { $digit } im lila Dreieck
expert-uncolored = { $digit } ohne Farbe
expert-strong-link = starke Verbindung von { $digit } zu { $other } in { $cell }
expert-weak-link = schwache Verbindung von { $digit } zu { $other } in { $cell }
expert-bookmarked = Lesezeichen { $number } ist gesetzt. „Retour“ führt hierher zurück.
expert-went-back = Wieder bei Lesezeichen { $number }. Noch einmal „Retour“ entfernt es.
expert-unmarked = Das Lesezeichen ist entfernt.
expert-no-bookmark = Es gibt kein Lesezeichen. „Merken“ setzt eines.
expert-false-link = { $link }, falsch

read-too-large = Die Datei ist größer als die erlaubten 20 MB.
read-unreadable = Die Datei ließ sich nicht öffnen.
read-refused = Das ließ sich nicht als Rätsel lesen. { $cause }
read-skipped = { $count ->
    [one] Ein Rätsel ließ sich nicht lesen. { $cause }
   *[other] { $count } Rätsel ließen sich nicht lesen. { $cause }
}

editor-title = Dein eigenes Rätsel
editor-read = Das wurde gelesen
editor-numbered = Rätsel { $number } von { $total }
editor-edit = Vorgaben ändern
editor-play = Rätsel spielen
editor-pick-another = Anderes wählen
editor-givens = Vorgaben
editor-back = Zurück zum Editor
editor-fix-first = Idee 1
editor-fix-second = Idee 2
editor-fix-third = Idee 3
editor-redundant = Überflüssig?
editor-minimal = Keine Vorgabe ist überflüssig: Fehlt auch nur eine, gibt es mehrere Lösungen.
editor-redundant-at = { $count ->
    [one] Die markierte Vorgabe in { $cells } ist überflüssig.
   *[other] Jede der { $count } markierten Vorgaben könnte einzeln wegfallen, zwei zugleich vielleicht nicht: { $cells }.
}
editor-mend-first = Korrigiere die Vorgaben, bevor du spielst.
editor-leave = Abbrechen

picture-take = Foto aufnehmen
picture-choose = Aus einem Bild
picture-reading = Das Bild wird gelesen, auf diesem Gerät…
picture-check = Vergleiche es mit dem Bild.
picture-unsure = Vergleiche die markierten Zellen mit dem Bild: { $cells }.
picture-which = Welche dieser Ziffern sind Vorgaben?
picture-press = Das Bild zeigt es nicht. Tippe auf eine markierte Ziffer, um sie zu wechseln.
picture-givens = Vorgaben: { $cells }.
picture-entries = Deine: { $cells }.
picture-settled = So stimmt es
picture-swap = Alle wechseln
picture-enlarge = Das begradigte Bild. Drücke darauf, um es zu vergrößern.
picture-whole = Das begradigte Bild
picture-undecodable = Dieser Browser kann das Bild nicht öffnen. Vielleicht ist es beschädigt oder hat ein Format wie HEIC. Versuch es mit einem Screenshot davon.
picture-too-large = Das Bild überschreitet die Grenze von 64 MB oder 110 Megapixeln.
picture-other-size = Das Gitter scheint { $rows }×{ $columns } groß zu sein. Nur ein ganzes 9×9-Gitter wird gelesen.
picture-cut-off = Ein Teil des Gitters ist abgeschnitten.
picture-no-grid = Kein Gitter gefunden.
picture-drag = Ziehe die vier Ecken auf die des Gitters oder mach ein neues Foto: von oben, scharf und mit dem ganzen Gitter im Bild.
picture-no-digits = Zwischen diesen Ecken wurde kein Rätsel gefunden.
picture-corners = Wo ist das Gitter?
picture-corner = Ecke { $number }: ziehen oder mit den Pfeiltasten bewegen
picture-read = Gitter lesen

verdict-empty = Wähle eine Zelle und gib die Vorgaben des Rätsels ein.
verdict-solved = Dieses Gitter ist schon gelöst.
verdict-rated = Eine Lösung, bei { $givens } Vorgaben. Wertung { $rating }: { $level }.
verdict-rated-above = Eine Lösung, bei { $givens } Vorgaben. Wertung über { $rating }: mindestens { $level }.
verdict-clash = Es gibt einen Konflikt: { $clash }.
verdict-two-typos = Keine Lösung, und keine einzelne Korrektur führt zu genau einer: Suche nach zwei Tippfehlern.
verdict-typo = Keine Lösung. Vergleiche mit dem Original, das Wahrscheinlichste zuerst:
verdict-change = { $number }. Steht in { $cell } eine { $digit }?
verdict-add = { $number }. Fehlt in { $cell } eine { $digit }?
verdict-remove = { $number }. Ist { $cell } leer?
verdict-move = { $number }. Gehört die Vorgabe aus { $from } in { $to }?
verdict-swap = { $number }. Sind { $one } und { $other } vertauscht?
verdict-several = Mehrere Lösungen, es braucht also mehr Vorgaben. Zwei davon unterscheiden sich in den markierten Zellen: { $cells }.
verdict-so-far = { $count ->
    [one] Bisher { $count } Vorgabe.
   *[other] Bisher { $count } Vorgaben.
}
verdict-fix-erase = { $cell } leer

new-game-daily-solved = Tagesrätsel gelöst: { $level }
new-game-own = Dein eigenes Rätsel
new-game-type = Eintippen
new-game-file = Datei öffnen
new-game-paste = Rätsel einfügen
new-game-paste-here = Oder hier einfügen
new-game-read = Diesen Text lesen
new-game-collections = Sammlungen
new-game-about-up-to = Das Rätsel braucht die Technik, die du wählst, und keine, die danach kommt.
new-game-today = Heute
new-game-daily = Tagesrätsel spielen: { $level }
new-game-daily-started = Tagesrätsel fortsetzen: { $level }
new-game-start = Neues Rätsel starten

saved-unfinished = Angefangen
saved-finished = Beendet
saved-to-go = { $count ->
    [one] Noch { $count } Zelle · { $time }
   *[other] Noch { $count } Zellen · { $time }
}
saved-solved = Gelöst in { $time }
saved-more = Mehr anzeigen
saved-delete = Löschen
saved-deleted = Gelöscht: { $game }
saved-bring-back = Zurückholen
saved-gone = Das ist hier nicht mehr gespeichert.
saved-export = Alles exportieren
saved-import = Importieren
saved-where = Spiele, Statistik und Einstellungen liegen nur in diesem Browser. Ein Export bringt sie in einen anderen.
saved-name = { $game } · { $date }
saved-current = Läuft gerade
saved-drafts = Im Editor
saved-find = Spiel suchen
saved-none = Kein Spiel passt in Name, Stufe, Herkunft oder Datum.
saved-review-helps = Analyse (zählt als Hilfe)
saved-partial = Der Speicher war nicht lesbar, diese Sicherung ist unvollständig. Früher Gespeichertes fehlt; sie enthält nur, was noch zu speichern ist (Spiele: { $games }).

import-working = Import läuft…
import-added = { $count ->
    [one] { $count } Spiel hinzugefügt.
   *[other] { $count } Spiele hinzugefügt.
}
import-continued = { $count ->
    [one] { $count } weitergespieltes Spiel mit deinem Stand zusammengeführt.
   *[other] { $count } weitergespielte Spiele mit deinem Stand zusammengeführt.
}
import-diverged = { $count ->
    [one] { $count } Spiel zusätzlich zu deinem Stand behalten, da getrennt weitergespielt wurde.
   *[other] { $count } Spiele zusätzlich zu deinem Stand behalten, da getrennt weitergespielt wurde.
}
import-known = { $count ->
    [one] { $count } Spiel war schon da.
   *[other] { $count } Spiele waren schon da.
}
import-unread = { $count ->
    [one] { $count } Eintrag war nicht lesbar und wurde beiseitegelegt: { $names }
   *[other] { $count } Einträge waren nicht lesbar und wurden beiseitegelegt, darunter: { $names }
}
import-newer = Diese Sicherung stammt aus einer neueren Version. Lade die Seite neu und versuch es noch einmal.
import-damaged = Die Kopfzeile dieser Sicherung ist beschädigt, es wurde nichts importiert.
import-not-stored = Der Speicher ist gesperrt oder hat versagt, es wurde nichts importiert.
import-no-room = Im Speicher ist kein Platz für diese Sicherung, es wurde nichts importiert.
import-lacks = { $count ->
    [one] In der Datei fehlt { $count } Eintrag.
   *[other] In der Datei fehlen { $count } Einträge.
}
import-cut-short = Die Datei ist abgeschnitten, die letzten Einträge können fehlen.
import-settings = Die Einstellungen wurden übernommen, da es hier noch keine gab.

picker-read = { $count } Rätsel gelesen. { $warning }
picker-find = Nummer oder Titel
picker-puzzle = Rätsel { $number }
picker-puzzle-solved = Rätsel { $number }, gelöst
picker-pasted = Eingefügte Rätsel
picker-progress = { $solved } von { $total } gelöst
picker-next-puzzle = Nächstes Rätsel
picker-print = Heft drucken
picker-remove = Sammlung entfernen
picker-keep = Sammlung behalten
picker-not-kept = Der Speicher ist gesperrt oder voll, daher wird diese Sammlung nicht behalten.
picker-page = Seite { $page } von { $pages }
picker-previous = Vorige Seite
picker-next = Nächste Seite

statistics-level = Stufe
statistics-solved = Gelöst
statistics-best = Bestzeit
statistics-average = Schnitt
statistics-helped = Mit Hilfe
statistics-latest = Letzte Zeiten
statistics-no-times = Löse ein Rätsel dieser Stufe, dann steht hier seine Zeit.
statistics-chart = Älteste zuerst: { $times }
statistics-streak = Tagesserie
statistics-reasoning = { $count ->
    [one] Deine Logik im letzten Spiel
   *[other] Deine Logik in den letzten { $count } Spielen
}
statistics-technique = Technik
statistics-digits = Gefunden
statistics-each = Ø Zeit
statistics-missed = Verpasst
statistics-slips = Fehler: { $mistakes }. Sprünge: { $leaps }.
statistics-best-streak = Längste Serie
statistics-empty = Sobald du ein Rätsel gelöst hast, siehst du hier deine Zeiten, deine Serie und ihren Verlauf.
statistics-legend = Ein hohler Punkt ist ein Spiel mit Hilfe. Die Linie ist das Mittel aus fünf.
statistics-records = Bestzeit und Schnitt gelten für ganze Rätsel im ersten Versuch, ohne Hilfe.

settings-theme = Design
settings-system = System
settings-light = Hell
settings-dark = Dunkel
settings-notation = Schreibweise in Tipps
settings-words = In Worten
settings-coordinates = r1c2
settings-eureka = Eureka
settings-digit-first = Ziffer zuerst: Ziffer wählen, dann Zellen antippen
settings-clear-notes = Gesetzte Ziffern aus benachbarten Notizen streichen
settings-highlight-units = Zeile, Spalte und Block der Auswahl schattieren
settings-highlight-digit = Gewählte Ziffer hervorheben
settings-mark-repeats = Doppelte Ziffern sofort markieren
settings-mark-mistakes = Ziffern markieren, die von der Lösung abweichen (zählt als Hilfe)
settings-count-digits = Anzeigen, wie oft jede Ziffer noch fehlt
settings-show-clock = Uhr anzeigen
settings-keys-anywhere = Tasten wirken auch, wenn das Gitter nicht den Fokus hat
settings-keep-awake = Bildschirm beim Spielen eingeschaltet lassen
settings-more-tools = Mehr Werkzeuge anzeigen: Mittelnotizen, Farben, alles notieren
settings-expert-tools = Profi-Werkzeuge anzeigen: Filter, Verbindungen, Lesezeichen, alle Schritte
settings-brief-labels = Kurze Zellenansagen für Screenreader
settings-about-techniques = Tipps, der Lösungsweg und „Alle Schritte“ nutzen nur die angehakten Techniken.
settings-playing = Spielen
settings-board = Hervorhebungen
settings-tools = Werkzeuge
settings-device = Bildschirm und Tastatur

share-puzzle = Das Rätsel
share-position = Meine Stellung
share-link = Link
share-copy-link = Link kopieren
share-qr-code = Der Link als QR-Code
share-others = Für Foren und andere Programme
share-line = Als Zeile kopieren
share-grid = Als Gitter kopieren
share-pencil-marks = Kandidaten kopieren
share-picture = Als SVG speichern
share-not-copied = Der Browser hat das Kopieren verweigert. Markiere den Text und kopiere ihn selbst.
share-png = Als PNG speichern
share-embed = Code zum Einbetten
share-no-picture = Der Browser hat das Bild nicht erzeugt.

print-this = Dieses Rätsel drucken
print-puzzle = Dieses Rätsel
print-new = Neue Rätsel
print-collection = Die Sammlung
print-levels = Stufen: eine oder mehrere
print-first = Ab Rätsel (1 bis { $most })
print-count = Anzahl der Rätsel (bis zu { $most })
print-title = Titel
print-per-page = Rätsel pro Seite
print-booklet = Heft drucken
print-making = Seiten entstehen: { $done } von { $total }
print-caption = Sudoku · { $level }
print-puzzle-caption = Rätsel { $number } · { $level }
print-answer-caption = Lösung { $number } · { $level }
print-out-of-range = Gib eine ganze Zahl von 1 bis { $most } ein.
print-flawed = { $count ->
    [one] { $count } Rätsel hat nicht genau eine Lösung und bleibt ohne Antwort.
   *[other] { $count } Rätsel haben nicht genau eine Lösung und bleiben ohne Antwort.
}
print-drills = Übungen
print-worksheet = Arbeitsblatt drucken
print-technique = Technik
print-by-level = Beliebig, nach Stufe
print-set = Serie (1 bis { $most }): jede hat andere Rätsel
print-candidates = Kandidaten
print-name-line = Zeile für den Namen
print-name = Name:
print-codes = QR-Codes, die jedes Rätsel mit Tipps öffnen
print-answers = Lösungen auf eigenen Blättern
print-place-caption = { $number }. Setze eine Ziffer
print-remove-caption = { $number }. Streiche einen Kandidaten
print-step-caption = { $number }. { $conclusion }

keys-digits = 1 bis 9
keys-enter = Ziffer eintragen
keys-shift-digit = Umschalt + Ziffer
keys-note = Ecknotiz setzen oder entfernen
keys-delete = Entf, Rücktaste, 0
keys-arrows = Pfeiltasten
keys-move = Bewegen; mit Umschalt mehrere Zellen wählen
keys-home = Pos1, Ende, Bild auf, Bild ab
keys-edge = Zum Rand springen
keys-space = Leertaste, Eingabe
keys-press = Zelle drücken; zweimal trägt ihre einzige Notiz ein
keys-control-a = Strg + A
keys-select-all = Alle Zellen wählen
keys-n = N oder X, C, V
keys-modes = Ecknotizen, Mittelnotizen, Farben
keys-z = Z
keys-digit-mode = Zurück zu Ziffern
keys-f = F
keys-fill = Alle Notizen eintragen
keys-control-z = Strg + Z, Strg + Y
keys-undo = Rückgängig, wiederherstellen
keys-h = H, A
keys-hint = Tipp, Tipp anwenden
keys-p = P
keys-escape = Esc
keys-leave = Schließen oder Auswahl aufheben
keys-question = ?
keys-list = Diese Liste
keys-shifted = Umschalt + { $letter }
keys-automatic = Automatische Kandidaten
keys-filter = Nach Ziffern filtern
keys-pairs = Zellen mit zwei Kandidaten filtern
keys-paint = Kandidaten färben
keys-strong = Starke Verbindungen zeichnen
keys-weak = Schwache Verbindungen zeichnen
keys-bookmark = Lesezeichen setzen
keys-go-back = Zum Lesezeichen zurückkehren
keys-chain = Kette zeichnen und prüfen lassen
keys-why = Fragen, warum eine Ziffer passt oder nicht

source-generated = Von Ninefold erzeugt
source-link = Aus einem Link
source-typed = Eingetippt
source-read = Aus Datei oder Text
source-picture = Aus einem Bild
source-collected = Aus einer Sammlung
source-brought = Eigenes Rätsel

install-offer = Ninefold gibt es als App, auch offline.
install-now = Installieren
install-keep = Auf dem Home-Bildschirm sind deine Spiele sicher.
install-how = Wie?
install-decline = Nein, danke
install-title = Zum Home-Bildschirm
install-why = Safari löscht die Daten einer Website nach sieben Tagen ohne Besuch. Auf dem Home-Bildschirm hat Ninefold einen eigenen Speicher, der bleibt.
install-export = Speichere deine Spiele als Datei.
install-add = Wähle im Teilen-Menü des Browsers „Zum Home-Bildschirm“, am Mac „Zum Dock hinzufügen“.
install-import = Öffne Ninefold dort und wähle die Datei unter „Spielstände“ mit „Importieren“.

chain-name = Kette
chain-help = Wähle die Kandidaten der Reihe nach, starke Verbindung zuerst. Für eine Gruppe wähle ihre Zellen.
chain-link-holds = Die Verbindung stimmt. Noch ist nichts bewiesen.
chain-proves-nothing = Jede Verbindung stimmt, aber die Kette streicht hier nichts.
chain-proves = { $technique }: { $conclusion }
chain-apply = Kette anwenden
chain-clear = Verbindungen löschen
chain-cleared = Die Verbindungen sind gelöscht.
chain-write = Kette einfügen
chain-title = Notierte Kette prüfen
chain-about = Füge sie in Eureka-Notation ein, wie in Foren üblich: { $example }
chain-check = Prüfen
chain-draw = Kette zeichnen
chain-leave = Nicht zeichnen

why-name = Warum?
why-other = Warum nicht …?
why-which = Wähle eine Zelle und drücke eine Ziffer: Du siehst, warum sie dort hingehört oder nicht. Das zählt als Hilfe.
why-digit = Warum { $digit }?
why-not-digit = Warum nicht { $digit }?
why-title = { $question } { $technique }
why-step = { $question } Schritt { $number } von { $total }: { $technique }
