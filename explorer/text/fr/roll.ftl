pick-event = Quelle probabilité ? Cliquez sur une case, ou choisissez :
roll-reaches =
    { $n ->
        [0] Aucun coup n’est permis.
        [one] Une case est à portée.
       *[other] { $n } cases sont à portée.
    }
count-positions = Combien de positions dans chaque cas ?
positions = Positions
with-capture = Avec une prise
other-question = Une autre question
step-guess = 1. Devinez
step-try = 2. Essayez
step-why = 3. Vérifiez
guess-keep = Valider
guess-kept = Noté ✓
see-why = Voir pourquoi
batch = { $n }
frequency = Votre fréquence : { $n } sur { $total }, soit { $share }
pooled =
    La classe ({ $pupils ->
        [one] { $pupils } élève
       *[other] { $pupils } élèves
    }) : { $n } sur { $total }, soit { $share }
last-try = Dernier essai : { $drawn }
enough-tries = Assez d’essais : la fréquence s’est stabilisée.
you-guessed = Vous aviez dit { $guess }.
guess-high = C’était trop.
guess-low = C’était trop peu.
cell-held = dans votre main
cell-favourable = favorable
cell-fails = aucun tour permis n’y parvient.
cell-stuck = aucun coup n’est permis.
cell-moves = un coup est permis, vers une case éclairée.
before-my-turn = Avant votre prochain tour
cannot-land = { $player } ne peut pas s’arrêter ici.
chart-frequency = Fréquence
chart-guess = Pronostic
chart-pooled = Classe
chart-exact = Probabilité
chart-tries = Essais
no-more-rolls = La partie est finie : plus rien ne dépend du hasard.
turn-begun = { $player } est au milieu d’un tour. Le plateau et les probabilités sont ici ceux d’avant ce tour.
play-through = Jouer, et voir les ripostes
play-any-turn = Jouez le tour de votre choix pour { $player }
click-a-move = Cliquez sur une case éclairée, ou d’abord sur une pièce. Votre vraie partie ne change pas.
take-back-turn = Reprendre ce tour
replies-title = Que peuvent les ripostes contre { $player } ?
replies-later = Ce sont les risques si votre tour suivant laisse les pièces où elles sont.
cell-settled = la piocher ne change rien, car la main a déjà décidé.
