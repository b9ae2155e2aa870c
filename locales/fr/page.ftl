# Model-written, and not reviewed by a native speaker.

start-loading = Chargement…
start-cut-short = Le jeu n’a pas pu être chargé : son script de démarrage est absent ou incomplet. Rechargez la page.
start-failed = Le jeu n’a pas pu être chargé. Vérifiez votre connexion et rechargez la page. Il faut un navigateur avec WebAssembly, de 2023 ou plus récent.

header-name = Ninefold
header-pause = Pause
header-resume = Reprendre
header-helped = Compte comme aidée
header-full-game = Ouvrir dans Ninefold

level-beginner = Débutant
level-easy = Facile
level-medium = Moyen
level-hard = Difficile
level-expert = Expert
level-extreme = Extrême
level-unrated = Perso
level-daily = { $level } du jour
level-about-beginner = Beaucoup de chiffres faciles
level-about-easy = Bien regarder suffit
level-about-medium = Les notes deviennent utiles
level-about-hard = Des motifs dans les notes
level-about-expert = Des chaînes de déductions
level-about-extreme = Chaînes longues et ramifiées

color-red = rouge
color-orange = orange
color-yellow = jaune
color-green = vert
color-teal = turquoise
color-blue = bleu
color-purple = violet
color-pink = rose
color-gray = gris

number-two = deux
number-three = trois
number-four = quatre
number-five = cinq
number-six = six
number-seven = sept
number-eight = huit
number-nine = neuf
number-decimal = { $whole },{ $tenths }

list-cell = ligne { $row }, colonne { $column }
list-next = { $list }, { $item }
list-next-clause = { $list } ; { $item }
list-last = { $list } et { $item }
list-more-cells = { $cells }, et { $more } de plus

cell-board = Grille de sudoku
cell-label = Ligne { $row }, colonne { $column }, { $content }
cell-brief-label = { $content }, L{ $row } C{ $column }
cell-empty = vide
cell-hidden = masquée
cell-given = { $label }, chiffre donné
cell-notes = { $label }, notes { $digits }
cell-center-notes = { $label }, notes centrales { $digits }
cell-repeated = { $label }, doublon
cell-wrong = { $label }, faux
cell-marked = { $label }, marquée
cell-colored = { $label }, colorée en { $color }

change-entered = { $digit } placé en { $cell }.
change-emptied = Case vidée : { $cell }.
change-marks = Marques modifiées en { $cell }.
change-cells = { $count ->
    [one] { $count } case modifiée.
   *[other] { $count } cases modifiées.
}
change-entered-repeat = { $digit } inscrit en { $cell }. Il est en double.
change-noted = Note { $digits } ajoutée en { $cell }.
change-struck = Note { $digits } retirée en { $cell }.
change-drawings = Un tracé, un repère ou Auto a changé.
change-given = Le chiffre en { $cell } est donné.
change-nothing = Rien n’a changé en { $cell }.

mode-digits = Chiffres.
mode-corner = Notes de coin.
mode-center = Notes centrales.
mode-colors = Couleurs.

keypad-name = Pavé numérique
keypad-left = reste { $count }
keypad-repeated = doublon

tool-undo = Annuler
tool-redo = Rétablir
tool-erase = Effacer
tool-notes = Notes
tool-hint = Indice
tool-more = Plus
tool-center = Centre
tool-color = Couleur
tool-fill-notes = Tout noter
tool-clear-notes = Vider les notes
tool-expert = Avancé
tool-blank = Case vide
tool-clear-all = Vider
tool-own = Les miens
tool-switch = Basculer
tool-insert = Décaler
tool-remove = Ramener

message-name = Messages
message-working = Un instant…
message-stop = Annuler
message-cells-named = { " " }({ $cells })

notice-not-saved = Le stockage a échoué : vos coups ne sont pas encore enregistrés. Nouvel essai en cours.
notice-not-read = Vos données enregistrées n’ont pas pu être lues. Réessayez ou rechargez la page.
notice-export = Exporter
notice-newer-save = Une sauvegarde d’une version plus récente a été mise de côté. Elle figure dans les exports.
notice-damaged-save = Une sauvegarde endommagée a été mise de côté. Elle figure dans les exports.
notice-no-worker = Le processus d’arrière-plan a échoué : il n’y a donc pas d’indices. « Nouveau jeu » utilise des grilles intégrées.
notice-needs-worker = Il faut pour cela le processus d’arrière-plan, qui a échoué. Essayez de recharger la page.
notice-not-loaded = Cette partie du jeu n’a pas pu être chargée. Vérifiez votre connexion et réessayez.
notice-not-copied = Le navigateur a refusé de copier.
notice-update = Une nouvelle version est prête.
notice-reload = Recharger
notice-copied = Copié.
notice-blocked = Ce navigateur bloque le stockage : vos coups ne sont pas enregistrés. Autorisez les données du site, ou exportez.
notice-full = Le stockage est plein : vos coups ne sont pas enregistrés. Libérez de la place, ou exportez.
notice-lost = La connexion au stockage est perdue : vos coups ne sont pas encore enregistrés. Rechargez la page.
notice-newer = Une version plus récente utilise vos parties. Rechargez la page pour continuer à enregistrer.
notice-not-kept = Vos coups ne sont pas conservés si vous quittez cette page.

play-idle = { $count ->
    [one] Encore { $count } case.
   *[other] Encore { $count } cases.
}
play-new = { $count ->
    [one] Encore { $count } case. Placez 1 à 9 dans chaque ligne, colonne et bloc.
   *[other] Encore { $count } cases. Placez 1 à 9 dans chaque ligne, colonne et bloc.
}
play-resumed = { $count ->
    [one] Vous revoilà ! Encore { $count } case.
   *[other] Vous revoilà ! Encore { $count } cases.
}
play-select-first = Sélectionnez d’abord une case.
play-nothing-to-undo = Il n’y a rien à annuler.
play-nothing-to-redo = Il n’y a rien à rétablir.
play-nothing-to-restart = Vous êtes encore au début.
play-restart = Recommencer
play-restarted = Nouvel essai, qui ne compte pas pour les records. « Annuler » ramène au précédent.
play-paused = En pause. Appuyez sur une case pour reprendre.
play-full-but-wrong = La grille est pleine, mais un chiffre se répète. Les tests vous diront où.
play-already-solved = Cette grille est déjà résolue.
play-solved = Grille résolue. « Annuler » retire les chiffres, mais elle compte toujours comme aidée.
play-corrected = { $count ->
    [one] Grille résolue, { $count } chiffre corrigé, en { $cells }. Elle compte comme aidée.
   *[other] Grille résolue, { $count } chiffres corrigés, en { $cells }. Elle compte comme aidée.
}
play-won = Grille résolue en { $time }. Bravo !
play-won-with-help = Grille résolue en { $time }, avec de l’aide. Bravo !
play-won-replay = Résolue en { $time }, lors d’un nouvel essai. Bravo !
play-won-by-solve = Grille résolue, grâce à « Résoudre ».
play-another = Autre grille
play-won-partly = Résolue en { $time }, depuis une position entamée, donc sans record. Bravo !
play-costs-streak = Après « Résoudre », cette grille du jour ne comptera plus pour votre série, même en annulant.
play-keep-playing = Continuer
play-solve-anyway = Résoudre quand même

check-rows = Tester lignes
check-columns = Tester colonnes
check-subgrids = Tester blocs
check-solve = Résoudre
check-rows-ok = Les lignes sont correctes.
check-columns-ok = Les colonnes sont correctes.
check-subgrids-ok = Les blocs sont corrects.
check-rows-repeat = Les lignes sont incorrectes : { $clashes }.
check-columns-repeat = Les colonnes sont incorrectes : { $clashes }.
check-subgrids-repeat = Les blocs sont incorrects : { $clashes }.
check-rows-unfinished = { $count ->
    [one] Les lignes ne sont pas encore correctes : aucun doublon, mais la ligne { $numbers } a des cases vides.
   *[other] Les lignes ne sont pas encore correctes : aucun doublon, mais les lignes { $numbers } ont des cases vides.
}
check-columns-unfinished = { $count ->
    [one] Les colonnes ne sont pas encore correctes : aucun doublon, mais la colonne { $numbers } a des cases vides.
   *[other] Les colonnes ne sont pas encore correctes : aucun doublon, mais les colonnes { $numbers } ont des cases vides.
}
check-subgrids-unfinished = { $count ->
    [one] Les blocs ne sont pas encore corrects : aucun doublon, mais le bloc { $numbers } a des cases vides.
   *[other] Les blocs ne sont pas encore corrects : aucun doublon, mais les blocs { $numbers } ont des cases vides.
}
check-row-clash = la ligne { $number } contient { $often } fois le { $digit } (colonnes { $places })
check-column-clash = la colonne { $number } contient { $often } fois le { $digit } (lignes { $places })
check-subgrid-clash = le bloc { $number } contient { $often } fois le { $digit } ({ $places })
check-place = ligne { $row } colonne { $column }

flaw-clash = Cette grille présente un conflit : { $clash }. Regardez en { $cells }.
flaw-no-solution = Cette grille n’a pas de solution : impossible de la compléter en gardant tous ses chiffres.
flaw-several-solutions = Cette grille a plusieurs solutions : il lui faut plus de chiffres donnés.

link-no-puzzle = Impossible d’ouvrir ce lien : il ne contient pas de grille.
link-newer = Impossible d’ouvrir ce lien : il vient d’une version plus récente de Ninefold.
link-length = { $count ->
    [one] Impossible d’ouvrir ce lien : sa grille a { $count } case au lieu de 81.
   *[other] Impossible d’ouvrir ce lien : sa grille a { $count } cases au lieu de 81.
}
link-character = Impossible d’ouvrir ce lien : « { $character } » n’est ni un chiffre ni un point.
link-damaged = Impossible d’ouvrir ce lien : il est endommagé, peut-être tronqué.
link-offer = Votre partie continue. Le lien contient une autre position.
link-see = Voir la position du lien
link-shown = Voici la position du lien. Votre partie est dans « Mes parties ».

aloud-name = Lecture de la grille
aloud-read-row = Lire la ligne
aloud-read-column = Lire la colonne
aloud-read-subgrid = Lire le bloc
aloud-find-digit = Chercher un chiffre
aloud-cells-left = Cases restantes
aloud-next-empty = Case vide suivante
aloud-next-subgrid = Bloc suivant
aloud-next-repeat = Doublon suivant
aloud-next-marked = Case marquée suivante
aloud-go-to = Aller à une case
aloud-row = Ligne { $number } : { $cells }. Chiffres manquants : { $missing }.
aloud-column = Colonne { $number } : { $cells }. Chiffres manquants : { $missing }.
aloud-subgrid = Bloc { $number } : { $cells }. Chiffres manquants : { $missing }.
aloud-blanks = { $count ->
    [one] vide
   *[other] { $count } vides
}
aloud-none = aucun
aloud-left = { $count ->
    [one] Il reste { $count } case.
   *[other] Il reste { $count } cases.
}
aloud-nowhere = Il n’y a aucun { $digit } dans la grille.
aloud-everywhere = Le { $digit } est en { $cells }. Il ne manque dans aucun bloc.
aloud-places = { $count ->
    [one] Le { $digit } est en { $cells }. Il manque dans le bloc { $numbers }.
   *[other] Le { $digit } est en { $cells }. Il manque dans les blocs { $numbers }.
}
aloud-which-digit = Quel chiffre ? Appuyez dessus.
aloud-which-row = Quelle ligne ? Appuyez sur son numéro.
aloud-which-column = Ligne { $row }. Quelle colonne ?
aloud-here = Vous êtes en { $cell }.
aloud-no-empty = Aucune case n’est vide.
aloud-no-repeat = Aucun chiffre ne se répète.
aloud-no-marked = Aucun indice, test ou filtre ne marque de case.

dialog-calendar = Calendrier
dialog-up-to = Pas plus difficile que…
dialog-techniques = Techniques des indices
dialog-menu = Menu
dialog-new-game = Nouveau jeu
dialog-saved = Mes parties
dialog-statistics = Statistiques
dialog-settings = Réglages
dialog-keys = Raccourcis
dialog-learn = Apprendre
dialog-picker = Choisir une grille
dialog-share = Partager
dialog-print = Imprimer
dialog-course = Cours
dialog-this-game = Cette partie

language-name = Français
language-title = Langue
language-automatic = Celle du navigateur
language-unreviewed = Les traductions ont été écrites par un modèle de langage, et aucun locuteur natif ne les a relues.

button-close = Fermer

hint-more = Appuyez encore sur « Indice » pour en savoir plus.
hint-apply = Appliquer
hint-needs-one-solution = Les indices demandent une grille à solution unique.
hint-mistake = { $count ->
    [one] Il y a une erreur dans la grille. Appuyez sur « Indice » pour la voir.
   *[other] Il y a plusieurs erreurs dans la grille. Appuyez sur « Indice » pour les voir.
}
hint-mistake-at = { $count ->
    [one] Le chiffre en { $cells } est faux. « Appliquer » l’efface, mais d’autres coups en dépendent peut-être.
   *[other] Les chiffres en { $cells } sont faux. « Appliquer » les efface, mais d’autres coups en dépendent peut-être.
}
hint-note-missing = { $count ->
    [one] Il manque une note : vous avez rayé un bon chiffre. Appuyez sur « Indice » pour voir où.
   *[other] Il manque une note dans plusieurs cases : vous avez rayé de bons chiffres. Appuyez sur « Indice » pour voir où.
}
hint-note-missing-at = { $count ->
    [one] Il manque une note en { $cells } : le bon chiffre. « Appliquer » y remet les candidats.
   *[other] Il manque une note en { $cells } : les bons chiffres. « Appliquer » y remet les candidats.
}
hint-go-back = Revenir avant l’erreur
hint-went-back = { $count ->
    [one] Retour de { $count } coup en arrière, juste avant l’erreur.
   *[other] Retour de { $count } coups en arrière, juste avant l’erreur.
}
hint-erased = { $count ->
    [one] L’erreur venait de la position de départ : seul ce chiffre a été effacé.
   *[other] La première erreur venait de la position de départ : seuls les { $count } chiffres faux ont été effacés.
}
hint-out-of-budget = La limite de calcul a été atteinte avant de trouver l’étape suivante.
hint-out-of-techniques = Les techniques que vous autorisez ne trouvent pas d’étape suivante.
hint-no-worker = Les indices ont besoin du processus d’arrière-plan.
hint-reveal = « Appliquer » révélera le chiffre en { $cell }.
hint-part-title = { $title }, partie { $part } sur { $parts }
hint-in-parts = En détail
hint-part = { $part } sur { $parts }
hint-part-back = Partie précédente
hint-part-forward = Partie suivante

tour-walkthrough = Pas à pas
tour-working = Recherche de tout le chemin logique à partir d’ici.
tour-step = Étape { $number } sur { $total } : { $technique } ({ $rating })
tour-plot = Étape, sur un graphique de la difficulté
tour-solved = Résolue
tour-solved-text = Toutes les cases sont remplies, par la seule logique.
tour-stopped = La logique s’arrête ici
tour-out-of-budget = La recherche de l’étape suivante a atteint sa limite de calcul.
tour-out-of-techniques = Aucune technique autorisée pour les indices ne trouve d’étape suivante.
tour-steps = Étapes
tour-line = { $number }. { $technique } ({ $rating })
tour-line-hardest = { $number }. { $technique } ({ $rating }), la plus difficile
tour-summary = Résumé
tour-rated = La grille est cotée { $rating } : { $level }.
tour-rated-above = La grille est cotée plus de { $rating } : au moins { $level }.
tour-hardest = L’étape la plus difficile est la { $number } : { $technique }.
tour-count = { $technique } ×{ $times }
tour-counts = Techniques : { $counts }.
tour-play-on = Jouer d’ici
tour-playing-on = Voici une nouvelle partie depuis cette étape. La vôtre est dans « Mes parties ».
tour-copy-step = Copier l’étape
tour-copy-path = Tout copier
tour-previous = Précédent
tour-next = Suivant
tour-lesson = Leçon
tour-lessons = Leçons
tour-about-lessons = Chaque leçon montre un exemple réel. Votre partie vous attend.
tour-back-to-hint = Revoir l’indice
tour-back-to-game = Retour au jeu
tour-again = Première étape
tour-short-path = Chemin court
tour-plain-path = Chemin facile
tour-hard-steps = Les étapes difficiles
tour-picture = Image

train-name = S’entraîner
train-rating = Votre cote
train-start = Commencer
train-back = Reprendre l’entraînement
train-today = La série du jour
train-first = Dix exercices situent votre niveau. Dans chacun, vous jouez un coup, puis voyez l’étape qui le justifie.
train-how = Un coup de pouce coûte la moitié des points. Ce que vous ratez reviendra les jours suivants.
train-plan = Une dizaine de minutes. Déjà faits : { $done } sur { $total }.
train-due = Erreurs passées à revoir : { $count }.
train-tomorrow = Erreurs à revoir demain : { $count }.
train-done = La série du jour est terminée
train-summary = Vous en avez résolu { $solved } sur { $total }, en { $time }.
train-more = C’est assez pour aujourd’hui, mais vous pouvez continuer.
train-missed = À revoir
train-placing = Évaluation : { $done } sur { $total }
train-progress = Aujourd’hui : { $done } sur { $total }
train-extra = La série du jour, et { $more } de plus
train-plot = De { $first } au jour 1 à { $last } au jour { $day }
train-no-plot = Une fois votre niveau situé, votre cote sera tracée ici, jour après jour.
train-families = Votre cote par famille
train-weakest = Votre technique la plus faible
train-learn-next = À apprendre ensuite

rush-name = Sprint
rush-about = Trois minutes d’exercices de plus en plus durs, ou jusqu’à { $misses } erreurs
rush-left = Temps restant
rush-score = Résolus : { $score }. Ratés : { $misses }.
rush-over = Fin du sprint. Résolus : { $score }
rush-record = C’est votre nouveau record.
rush-best = Votre record est de { $score }.
rush-again = Nouveau sprint

drill-place = Placez un chiffre : sélectionnez sa case, puis appuyez dessus.
drill-remove = Retirez un candidat : sélectionnez sa case, puis appuyez dessus. Une case remplie surligne son chiffre.
drill-nudge = Coup de pouce
drill-nudged = Trouvé avec un coup de pouce : { $technique }
drill-no-note = Il n’y a pas de petit { $digit } en { $cell }.
drill-does-not-go = Le { $digit } ne va pas en { $cell }.
drill-must-stay = On ne peut pas retirer le { $digit } en { $cell }, car c’est sa place.
drill-unproved = Il se trouve que vous avez raison pour le { $digit } en { $cell }, mais aucune étape de ce niveau ne le montre à elle seule.
drill-returned = Vous aviez raté cette position. Elle est revenue tournée, avec d’autres chiffres.

learn-techniques = Toutes les techniques
learn-untried = Pas encore essayé
learn-lately = Réussis dernièrement : { $right } sur { $tried }
learn-mastered = Maîtrisé
learn-example = { $technique } : la recherche, exemple { $number }
learn-your-turn = En voici un autre. Cherchez-le vous-même avant de continuer.

lens-nearly-full = Parcourez les lignes, les colonnes et les blocs, en quête de ceux qui n’ont qu’un trou.
lens-copies = Prenez un chiffre, ici le { $digit }, et repérez-le partout.
lens-crossing = Choisissez une case dont la ligne, la colonne et le bloc réunissent beaucoup de chiffres différents.
lens-short-cells = Dans une ligne, une colonne ou un bloc à la fois, repérez les cases qui ont au plus { $most } candidats.
lens-scarce-digits = Dans une ligne, une colonne ou un bloc à la fois, repérez les chiffres qui ont au plus { $most } places.
lens-one-digit = Regardez un seul chiffre à la fois : voici toutes les places du { $digit }.
lens-one-unit = Arrêtez-vous là où ses places tiennent à la fois dans un bloc et sur une même ligne ou colonne.
lens-short-lines = Gardez les lignes ou colonnes où il a au plus { $most } places, et voyez lesquelles s’alignent.
lens-two-places = Cherchez où le { $digit } n’a que deux places, puis des bouts qui se voient.
lens-pairs = Partez des cases qui n’ont que deux candidats.
lens-twins = Parmi elles, cherchez une même paire qui revient.
lens-pairs-with = Prenez celles qui partagent un chiffre, ici le { $digit }, et essayez d’en relier deux par d’autres cases.

practice-start = S’exercer
practice-show-answer = Voir la réponse
practice-title = Exercice : { $technique }
practice-found = Vous avez trouvé : { $technique }
practice-answer = La réponse : { $technique }
practice-find = Trouvez le motif dans cette grille.
practice-find-last = Trouvez une ligne, une colonne ou un bloc avec une seule case vide.
practice-find-place = Trouvez un chiffre qui n’a plus qu’une place dans une ligne, une colonne ou un bloc.
practice-find-digit = Trouvez une case qui n’accepte plus qu’un chiffre.
practice-find-note = Trouvez une case avec une seule note.
practice-place = Sélectionnez la case à remplir, puis appuyez sur son chiffre.
practice-remove = Sélectionnez une case qui perd un candidat, puis appuyez sur ce chiffre.
practice-other-technique = Pas encore : vous avez raison pour le { $digit } en { $cell }, mais il faut une autre technique pour le montrer.
practice-missing = Il n’y a pas d’exemple de cette technique.

rules-title = Les règles
rules-text =
    Un sudoku commence avec quelques chiffres donnés. Remplissez chacune des autres cases avec un chiffre de 1 à 9.
    Il n’y a qu’une solution, et vous n’avez jamais à calculer ni à deviner.
rules-rows = Lignes
rules-rows-text = Chacune des neuf lignes doit contenir chaque chiffre une fois.
rules-columns = Colonnes
rules-columns-text = De même pour chacune des neuf colonnes.
rules-subgrids = Blocs
rules-subgrids-text =
    De même pour chaque bloc : un carré de neuf cases bordé de traits épais. Ils sont numérotés comme les touches d’un téléphone : voici donc le bloc 1.
    Les lignes, les colonnes et les blocs s’appellent des unités.
rules-first-move = Votre premier coup
rules-first-move-before = Cherchez une unité avec une seule case vide, et demandez-vous quel chiffre lui manque.
rules-first-move-after = C’est tout ! Si vous bloquez, « Indice » vous montre où regarder.

notes-title = Prendre des notes
notes-text =
    Les chiffres encore possibles dans une case sont ses candidats. Les grilles plus difficiles se résolvent en les éliminant : notez-les donc en petit.
    Appuyez sur « Notes », et les touches écrivent des notes. Appuyez de nouveau sur un chiffre pour le rayer.
notes-all = Tous les candidats
notes-all-text =
    « Tout noter », sous « Plus », écrit tous les candidats pour vous.
    Chaque chiffre que vous placez ensuite disparaît des notes de sa ligne, de sa colonne et de son bloc.
notes-last = La dernière note
notes-last-before = Quand il ne reste qu’une note dans une case, c’est son chiffre.
notes-last-after = Touchez deux fois une telle case pour l’y placer.
notes-legend = Lire un indice
notes-legend-text =
    Les indices plus difficiles dessinent sur les candidats, les petits chiffres. Un candidat entouré fait partie du motif, ou est supposé vrai. Dans un carré en pointillés, il joue l’autre rôle, ou est supposé faux. Barré, il peut être retiré, et un cercle plein est un chiffre à placer.
    Une flèche pleine mène à un candidat qui doit alors être vrai, et une flèche en pointillés à un candidat qui doit être faux. Un cadre plein marque une unité d’où part le raisonnement, et un cadre en pointillés une unité sur laquelle il agit. Les lettres désignent les cases dont parle le texte.

course-about = Chaque module comprend une leçon, trois exercices et une grille qui ne demande rien des modules suivants. Commencez où vous voulez.
course-start = Commencer le cours
course-continue = Continuer le cours : { $topic }
course-suggested = D’après vos parties : { $topic }
course-stage = { $number }. { $topic }
course-stage-begun = { $number }. { $topic } (commencé)
course-solve-cost = Résoudre ne termine pas le module. Il faut finir une grille vous-même, avec ou sans indices.
course-stage-finished = { $number }. { $topic } (terminé)
course-solved = Exercices résolus : { $solved } sur { $total }.
course-practiced = Vous pouvez passer à une grille entière.
course-skip = Passer à la grille
course-puzzle = Jouer la grille
course-stage-done = Ce module est terminé.
course-all-done = Vous avez terminé tout le cours.
course-next = Module suivant

coach-first = C’est votre premier temps au niveau { $level }.
coach-best = C’est votre record au niveau { $level }.
coach-streak = { $count ->
    [one] Série : { $count } jour.
   *[other] Série : { $count } jours.
}
coach-daily = La grille du jour ({ $level }) vous attend.
coach-play-daily = Jouer la grille du jour
coach-share = Partager le résultat
coach-shared = Sudoku Ninefold : { $game }
coach-shared-daily = Sudoku Ninefold : { $game }, { $date }
coach-shared-alone = Grille résolue en { $time }, sans aide.
coach-shared-helped = Grille résolue en { $time }, avec de l’aide.
coach-shared-replay = Résolue en { $time }, lors d’un nouvel essai.
coach-time = Votre temps
coach-typical = Typique
coach-faster = C’est { $time } de moins que votre moyenne au niveau { $level }.
coach-slower = C’est { $time } de plus que votre moyenne au niveau { $level }.
coach-shared-partly = Résolue en { $time }, depuis une position entamée.

calendar-earlier = Mois précédent
calendar-later = Mois suivant
calendar-solved = { $date }, résolu
calendar-started = { $date }, commencé
calendar-missed = { $date }, manqué
calendar-today = { $date }, aujourd’hui
calendar-future = { $date }, à venir
calendar-in-streak = { $label }, dans une série
calendar-legend = Une coche marque un jour résolu, et un cadre en pointillés un jour commencé. Seule une grille résolue le jour même, quel que soit son niveau, prolonge la série : ces jours sont soulignés.

review-name = Analyse
review-moves = Vos coups
review-plot = Coup, sur un graphique du temps passé
review-nothing = Vous n’avez placé aucun chiffre vous-même dans cette partie.
review-flawless = { $count ->
    [one] Vous avez placé { $count } chiffre, déduit par la logique.
   *[other] Vous avez placé { $count } chiffres, tous déduits par la logique.
}
review-placed = { $count ->
    [one] Vous avez placé { $count } chiffre (dont { $slips }).
   *[other] Vous avez placé { $count } chiffres (dont { $slips }).
}
review-mistakes = { $count ->
    [one] { $count } erreur
   *[other] { $count } erreurs
}
review-leaps = { $count ->
    [one] { $count } intuition
   *[other] { $count } intuitions
}
review-hints = { $count } sur indice
review-time = Ce qui a pris le plus de temps, { $time } sur { $total } : { $technique }.
review-no-times = Cette partie a été enregistrée sans les temps.
review-advice = À travailler ensuite : { $technique }.
review-move = Coup { $number } sur { $total } : { $verdict }
review-line = { $digit } en { $cell } : { $verdict }
review-line-paused = { $digit } en { $cell } : { $verdict }, après { $time }
review-mistake = erreur
review-leap = intuition
review-hinted = { $technique }, sur indice
review-revealed = sans déduction, sur indice
review-pause = Une pause de { $time }
review-easiest = Voici la suite la plus simple :
review-was-reasoned = Le { $digit } en { $cell } demandait plusieurs étapes. Voici la plus difficile :
review-misled = { $technique }, d’après un chiffre faux
review-was-misled = Le { $digit } en { $cell } découlait d’un chiffre faux de la grille : il ne compte ni pour ni contre vous.
review-followed = { $count } d’après un chiffre faux
review-cost = Cette partie n’est pas finie : elle compte désormais comme jouée avec aide.
review-was-mistake = Le { $digit } ne va pas en { $cell }.
review-was-leap = Le { $digit } en { $cell } est juste, mais aucune technique nécessaire à cette grille ne le montrait encore. Du flair, ou vous avez vu plus loin.
review-was-clever = Le { $digit } en { $cell } est juste, mais seule une technique plus difficile que nécessaire le montrait déjà. Si vous avez vu ceci, bien joué :
review-was-revealed = Un indice a donné le { $digit } en { $cell }.
review-key-moments = Moments décisifs
review-back = Retour à l’analyse
review-own = { $technique }, votre trouvaille
review-was-own = Votre propre chaîne a mené au { $digit } en { $cell }.

steps-name = Toutes les étapes
steps-searching = Recherche en cours. Choisissez une étape pour l’afficher.
steps-found = { $count ->
    [one] Il y a { $count } étape ici.
   *[other] Il y a { $count } étapes ici.
}
steps-stopped = { $count ->
    [one] Recherche arrêtée : { $count } étape trouvée.
   *[other] Recherche arrêtée : { $count } étapes trouvées.
}
steps-cut-short = Limite de calcul atteinte ({ $techniques }) : il y en a peut-être d’autres.
steps-stop = Arrêter
steps-group = { $technique } ({ $found })
steps-singles = Jouer les singletons
steps-best = Meilleures d’abord
steps-fold = Par technique
steps-filter-help = Une case ou un chiffre filtre la liste.
steps-filtered = Étapes filtrées : { $count } sur { $total }. Effacer lève le filtre.
steps-group-finishing = { $technique } ({ $found }), peut finir la grille
steps-line = { $conclusion } Cases remplies : { $cells }.
steps-line-finishing = { $conclusion } Des singletons suffisent ensuite.

expert-name = Outils pour experts
expert-automatic = Auto
expert-filter = Filtre
expert-pairs = Paires
expert-paint = Colorer
expert-strong = Fort
expert-weak = Faible
expert-bookmark = Repère
expert-go-back = Revenir
expert-steps = Étapes
expert-automatic-on = Les candidats restent à jour. Dans la case sélectionnée, touchez-en un pour le rayer.
expert-automatic-off = C’est de nouveau à vous de tenir les candidats à jour.
expert-filter-help = Appuyez sur des chiffres pour filtrer. « Effacer » vide le filtre.
expert-filter-digits = Cases avec { $digits } : { $cells }.
expert-filter-pairs = Cases à deux candidats : { $cells }.
expert-filter-both = Cases à deux candidats avec { $digits } : { $cells }.
expert-filter-off = Le filtre est désactivé.
expert-filtered = dans le filtre
expert-paint-help = Touchez un candidat, ou appuyez sur son chiffre, pour le colorer ; recommencez pour la couleur suivante.
expert-strong-help = Choisissez deux candidats pour un lien fort : touchez chacun, ou appuyez sur son chiffre.
expert-weak-help = Choisissez deux candidats pour un lien faible : touchez chacun, ou appuyez sur son chiffre.
expert-no-candidate = Sélectionnez une case avec le candidat { $digit }.
expert-first-end = Un lien part du { $digit } en { $cell }. Choisissez l’autre bout.
expert-no-end = Aucun lien n’a été tracé.
expert-unlinked = Le lien est supprimé.
expert-erased = Ces cases n’ont plus ni candidats colorés ni liens.
expert-circle = { $digit } dans un cercle bleu
expert-square = { $digit } dans un carré orange
expert-diamond = { $digit } dans un losange vert
expert-triangle = { $digit } dans un triangle violet
expert-uncolored = { $digit } sans couleur
expert-strong-link = lien fort du { $digit } au { $other } en { $cell }
expert-weak-link = lien faible du { $digit } au { $other } en { $cell }
expert-bookmarked = Le repère { $number } est posé. « Revenir » ramène ici.
expert-went-back = Retour au repère { $number }. Appuyez encore sur « Revenir » pour le supprimer.
expert-unmarked = Le repère est supprimé.
expert-no-bookmark = Il n’y a pas de repère. « Repère » en pose un.
expert-false-link = { $link }, faux

read-too-large = Ce fichier dépasse la limite de 20 Mo.
read-unreadable = Impossible d’ouvrir ce fichier.
read-refused = Impossible d’y lire une grille. { $cause }
read-skipped = { $count ->
    [one] { $count } grille n’a pas pu être lue. { $cause }
   *[other] { $count } grilles n’ont pas pu être lues. { $cause }
}

editor-title = Votre propre grille
editor-read = Voici ce qui a été lu
editor-numbered = Grille { $number } sur { $total }
editor-edit = Modifier la grille
editor-play = Jouer cette grille
editor-pick-another = Autre grille
editor-givens = Donnés
editor-back = Retour à l’éditeur
editor-fix-first = Piste 1
editor-fix-second = Piste 2
editor-fix-third = Piste 3
editor-redundant = Superflus ?
editor-minimal = Aucun chiffre donné n’est superflu : s’il en manque un seul, il y a plusieurs solutions.
editor-redundant-at = { $count ->
    [one] Le chiffre donné marqué, en { $cells }, est superflu.
   *[other] On peut ôter n’importe lequel des { $count } chiffres donnés marqués, mais peut-être pas deux : { $cells }.
}
editor-mend-first = Corrigez les chiffres donnés avant de jouer.
editor-leave = Quitter

picture-take = Prendre une photo
picture-choose = Depuis une image
picture-reading = Lecture de l’image, sur cet appareil…
picture-check = Comparez avec l’image.
picture-unsure = Comparez les cases marquées avec l’image : { $cells }.
picture-which = Lesquels de ces chiffres sont donnés ?
picture-press = L’image ne le montre pas. Appuyez sur un chiffre marqué pour le basculer.
picture-givens = Donnés : { $cells }.
picture-entries = Les vôtres : { $cells }.
picture-settled = C’est bon
picture-swap = Tout basculer
picture-enlarge = L’image, redressée. Appuyez pour l’agrandir.
picture-whole = L’image, redressée
picture-undecodable = Ce navigateur ne peut pas ouvrir cette image. Elle est peut-être abîmée, ou dans un format comme HEIC. Essayez avec une capture d’écran.
picture-too-large = Cette image dépasse la limite de 64 Mo ou de 110 mégapixels.
picture-other-size = Cette grille semble faire { $rows }×{ $columns }. Seule une grille 9×9 entière peut être lue.
picture-cut-off = Une partie de la grille est coupée.
picture-no-grid = Aucune grille trouvée.
picture-drag = Faites glisser les quatre coins sur ceux de la grille, ou reprenez la photo : de dessus, bien nette, avec toute la grille.
picture-no-digits = Aucune grille trouvée entre ces coins.
picture-corners = Où est la grille ?
picture-corner = Coin { $number } : faites-le glisser, ou utilisez les flèches
picture-read = Lire la grille

verdict-empty = Sélectionnez une case et saisissez les chiffres donnés.
verdict-solved = Cette grille est déjà résolue.
verdict-rated = Une solution, avec { $givens } chiffres donnés. Cote de { $rating } : { $level }.
verdict-rated-above = Une solution, avec { $givens } chiffres donnés. Cote supérieure à { $rating } : au moins { $level }.
verdict-clash = Il y a un conflit : { $clash }.
verdict-two-typos = Pas de solution, et une seule correction ne suffit pas à en obtenir une unique : cherchez deux fautes de frappe.
verdict-typo = Pas de solution. Comparez avec l’original, en commençant par le plus probable :
verdict-change = { $number }. Est-ce un { $digit } en { $cell } ?
verdict-add = { $number }. Manque-t-il un { $digit } en { $cell } ?
verdict-remove = { $number }. La case en { $cell } est-elle vide ?
verdict-move = { $number }. Le chiffre donné en { $from } va-t-il en { $to } ?
verdict-swap = { $number }. Les chiffres en { $one } et en { $other } sont-ils inversés ?
verdict-several = Plusieurs solutions : il faut plus de chiffres donnés. Deux d’entre elles diffèrent dans les cases marquées : { $cells }.
verdict-so-far = { $count ->
    [one] { $count } chiffre donné pour l’instant.
   *[other] { $count } chiffres donnés pour l’instant.
}
verdict-fix-erase = { $cell } vide

new-game-daily-solved = Grille du jour résolue : { $level }
new-game-own = Votre propre grille
new-game-type = La saisir
new-game-file = Ouvrir un fichier
new-game-paste = Coller une grille
new-game-paste-here = Ou collez ici
new-game-read = Lire ce texte
new-game-collections = Collections
new-game-about-up-to = La grille demande la technique choisie, et aucune de celles qui la suivent.
new-game-today = Aujourd’hui
new-game-daily = Jouer la grille du jour : { $level }
new-game-daily-started = Reprendre la grille du jour : { $level }
new-game-start = Nouvelle grille

saved-unfinished = En cours
saved-finished = Terminées
saved-to-go = { $count ->
    [one] Encore { $count } case · { $time }
   *[other] Encore { $count } cases · { $time }
}
saved-solved = Résolue en { $time }
saved-more = Afficher plus
saved-delete = Supprimer
saved-deleted = Partie supprimée : { $game }
saved-bring-back = Restaurer
saved-gone = Cet élément n’est plus enregistré ici.
saved-export = Tout exporter
saved-import = Importer
saved-where = Parties, statistiques et réglages ne sont gardés que dans ce navigateur. Un export les emporte dans un autre.
saved-name = { $game } · { $date }
saved-current = En cours
saved-drafts = Dans l’éditeur
saved-find = Chercher une partie
saved-none = Aucune partie n’a ce nom, ce niveau, cette origine ou cette date.
saved-review-helps = Analyse (compte comme une aide)
saved-partial = Le stockage est illisible : cette sauvegarde est partielle. Il lui manque ce qui était déjà enregistré ; elle ne contient que ce qui attend de l’être (parties : { $games }).

import-working = Importation…
import-added = { $count ->
    [one] { $count } partie ajoutée.
   *[other] { $count } parties ajoutées.
}
import-continued = { $count ->
    [one] { $count } partie plus avancée fusionnée avec votre copie.
   *[other] { $count } parties plus avancées fusionnées avec vos copies.
}
import-diverged = { $count ->
    [one] { $count } partie gardée à côté de votre copie, car jouée séparément.
   *[other] { $count } parties gardées à côté de vos copies, car jouées séparément.
}
import-known = { $count ->
    [one] { $count } partie était déjà là.
   *[other] { $count } parties étaient déjà là.
}
import-unread = { $count ->
    [one] { $count } élément illisible a été mis de côté : { $names }
   *[other] { $count } éléments illisibles ont été mis de côté, dont : { $names }
}
import-newer = Cette sauvegarde vient d’une version plus récente. Rechargez la page et réessayez.
import-damaged = L’en-tête de cette sauvegarde est abîmé : rien n’a été importé.
import-not-stored = Le stockage est bloqué ou a échoué : rien n’a été importé.
import-no-room = Le stockage manque de place pour cette sauvegarde : rien n’a été importé.
import-lacks = { $count ->
    [one] Il manque { $count } élément dans le fichier.
   *[other] Il manque { $count } éléments dans le fichier.
}
import-cut-short = Le fichier est tronqué : ses derniers éléments peuvent manquer.
import-settings = Ses réglages ont été repris, car vous n’en aviez pas ici.

picker-read = { $count ->
    [one] { $count } grille lue. { $warning }
   *[other] { $count } grilles lues. { $warning }
}
picker-find = Numéro ou titre
picker-puzzle = Grille { $number }
picker-puzzle-solved = Grille { $number }, résolue
picker-pasted = Grilles collées
picker-progress = Résolues : { $solved } sur { $total }
picker-next-puzzle = Grille suivante
picker-print = Imprimer un livret
picker-remove = Retirer la collection
picker-keep = Garder la collection
picker-not-kept = Le stockage est bloqué ou plein : cette collection n’est pas conservée.
picker-page = Page { $page } sur { $pages }
picker-previous = Page précédente
picker-next = Page suivante

statistics-level = Niveau
statistics-solved = Résolues
statistics-best = Record
statistics-average = Moyenne
statistics-helped = Avec aide
statistics-latest = Derniers temps
statistics-no-times = Résolvez une grille de ce niveau, et son temps s’affichera ici.
statistics-chart = Du plus ancien au plus récent : { $times }
statistics-streak = Série en cours
statistics-reasoning = { $count ->
    [one] Votre raisonnement sur { $count } partie récente
   *[other] Votre raisonnement sur { $count } parties récentes
}
statistics-technique = Technique
statistics-digits = Trouvés
statistics-each = Temps moyen
statistics-missed = Manqués
statistics-slips = Erreurs : { $mistakes }. Intuitions : { $leaps }.
statistics-best-streak = Meilleure série
statistics-empty = Dès votre première grille résolue, vos temps, votre série et leur évolution s’afficheront ici.
statistics-legend = Un point creux est une partie aidée. La ligne est la moyenne de cinq.
statistics-records = Le record et la moyenne portent sur des grilles entières, au premier essai et sans aide.

settings-theme = Thème
settings-system = Système
settings-light = Clair
settings-dark = Sombre
settings-notation = Notation des indices
settings-words = En toutes lettres
settings-coordinates = r1c2
settings-eureka = Eureka
settings-digit-first = Chiffre d’abord : choisir un chiffre, puis toucher les cases
settings-clear-notes = Placer un chiffre le retire des notes voisines
settings-highlight-units = Ombrer la ligne, la colonne et le bloc sélectionnés
settings-highlight-digit = Surligner le chiffre sélectionné
settings-mark-repeats = Marquer les doublons dès la saisie
settings-mark-mistakes = Marquer les chiffres qui diffèrent de la solution (compte comme une aide)
settings-count-digits = Afficher combien il reste de chaque chiffre
settings-show-clock = Afficher le chronomètre
settings-keys-anywhere = Raccourcis actifs même si la grille n’a pas le focus
settings-keep-awake = Garder l’écran allumé pendant la partie
settings-more-tools = Afficher plus d’outils : notes centrales, couleurs, tout noter
settings-expert-tools = Afficher les outils pour experts : filtres, liens, repères, toutes les étapes
settings-brief-labels = Libellés de case courts pour les lecteurs d’écran
settings-about-techniques = Les indices, « Pas à pas » et « Toutes les étapes » n’utilisent que les techniques cochées.
settings-playing = En jouant
settings-board = Mises en évidence
settings-tools = Outils
settings-device = Écran et clavier

share-puzzle = La grille
share-position = Ma position
share-link = Lien
share-copy-link = Copier le lien
share-qr-code = Le lien en code QR
share-others = Pour les forums et d’autres logiciels
share-line = Copier sur une ligne
share-grid = Copier en grille
share-pencil-marks = Copier les candidats
share-picture = Enregistrer en SVG
share-not-copied = Le navigateur a refusé de copier. Sélectionnez le texte et copiez-le vous-même.
share-png = Enregistrer en PNG
share-embed = Copier le code d’intégration
share-no-picture = Le navigateur n’a pas pu créer l’image.

print-this = Imprimer cette grille
print-puzzle = Cette grille
print-new = Nouvelles grilles
print-collection = La collection
print-levels = Niveaux : un ou plusieurs
print-first = Première grille (1 à { $most })
print-count = Nombre de grilles (jusqu’à { $most })
print-title = Titre
print-per-page = Grilles par page
print-booklet = Imprimer le livret
print-making = Préparation des pages : { $done } sur { $total }
print-caption = Sudoku · { $level }
print-puzzle-caption = Grille { $number } · { $level }
print-answer-caption = Solution { $number } · { $level }
print-out-of-range = Saisissez un nombre entier de 1 à { $most }.
print-flawed = { $count ->
    [one] { $count } grille n’a pas une solution unique, et reste sans réponse.
   *[other] { $count } grilles n’ont pas une solution unique, et restent sans réponse.
}
print-drills = Exercices
print-worksheet = Imprimer la fiche
print-technique = Technique
print-by-level = Toutes, par niveau
print-set = Série (1 à { $most }) : chacune a d’autres grilles
print-candidates = Candidats
print-name-line = Une ligne pour le nom
print-name = Nom :
print-codes = Des codes QR qui ouvrent chaque grille, avec indices
print-answers = Solutions, sur des feuilles à part
print-place-caption = { $number }. Placez un chiffre
print-remove-caption = { $number }. Retirez un candidat
print-step-caption = { $number }. { $conclusion }

keys-digits = 1 à 9
keys-enter = Placer un chiffre
keys-shift-digit = Maj + chiffre
keys-note = Ajouter ou retirer une note de coin
keys-delete = Suppr, Retour arrière, 0
keys-arrows = Flèches
keys-move = Se déplacer ; avec Maj, sélectionner plusieurs cases
keys-home = Début, Fin, Page préc., Page suiv.
keys-edge = Aller à un bord
keys-space = Espace, Entrée
keys-press = Appuyer sur la case ; deux fois pour placer sa seule note
keys-control-a = Ctrl + A
keys-select-all = Sélectionner toutes les cases
keys-n = N ou X, C, V
keys-modes = Notes de coin, notes centrales, couleurs
keys-z = Z
keys-digit-mode = Revenir aux chiffres
keys-f = F
keys-fill = Remplir toutes les notes
keys-control-z = Ctrl + Z, Ctrl + Y
keys-undo = Annuler, rétablir
keys-h = H, A
keys-hint = Indice, appliquer l’indice
keys-p = P
keys-escape = Échap
keys-leave = Fermer, ou tout désélectionner
keys-question = ?
keys-list = Cette liste
keys-shifted = Maj + { $letter }
keys-automatic = Candidats automatiques
keys-filter = Filtrer par chiffres
keys-pairs = Filtrer les cases à deux candidats
keys-paint = Colorer les candidats
keys-strong = Tracer des liens forts
keys-weak = Tracer des liens faibles
keys-bookmark = Poser un repère
keys-go-back = Revenir au repère
keys-chain = Tracer une chaîne et la faire vérifier
keys-why = Demander pourquoi un chiffre va ou non dans une case

source-generated = Créée par Ninefold
source-link = D’un lien
source-typed = Saisie
source-read = D’un fichier ou d’un texte
source-picture = D’une image
source-collected = D’un recueil
source-brought = Votre propre grille

install-offer = Ninefold s’installe, et marche hors ligne.
install-now = Installer
install-keep = Gardez vos parties à l’abri sur l’écran d’accueil.
install-how = Comment
install-decline = Non merci
install-title = Ajouter à l’écran d’accueil
install-why = Safari efface les données d’un site après sept jours sans visite. Sur l’écran d’accueil, Ninefold a son propre stockage, qui reste.
install-export = Enregistrez vos parties dans un fichier.
install-add = Dans le menu Partager du navigateur, choisissez « Sur l’écran d’accueil » ou, sur Mac, « Ajouter au Dock ».
install-import = Ouvrez-y Ninefold, et choisissez ce fichier avec « Importer », dans « Mes parties ».

chain-name = Chaîne
chain-help = Choisissez les candidats dans l’ordre, lien fort d’abord. Pour un groupe, sélectionnez ses cases.
chain-link-holds = Le lien est juste. Rien n’est encore prouvé.
chain-proves-nothing = Tous les liens sont justes, mais la chaîne n’élimine rien ici.
chain-proves = { $technique } : { $conclusion }
chain-apply = Appliquer la chaîne
chain-clear = Effacer les liens
chain-cleared = Les liens sont effacés.
chain-write = Coller une chaîne
chain-title = Vérifier une chaîne écrite
chain-about = Collez-la ou tapez-la en notation Eureka, comme sur les forums : { $example }
chain-check = Vérifier
chain-draw = Tracer une chaîne
chain-leave = Ne plus tracer

why-name = Pourquoi ?
why-other = Pourquoi pas… ?
why-which = Sélectionnez une case et appuyez sur un chiffre pour voir pourquoi il y va ou non. Cela compte comme une aide.
why-digit = Pourquoi { $digit } ?
why-not-digit = Pourquoi pas { $digit } ?
why-title = { $question } { $technique }
why-step = { $question } Étape { $number } sur { $total } : { $technique }
