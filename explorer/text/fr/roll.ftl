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
view-rolls = Lancers
view-reach = Portée
view-threat = Menaces
view-ahead = Plusieurs tours
pick-event = Deviner :
position-was-set = C’est la position que vous avez placée dans Vérifier un coup.
use-the-game = Prendre la partie en cours
back-to-guess = Revenir à mon estimation
best-play = Meilleur coup : { $turn }, pour { $win } de chances de gagner.
roll-luck = Part du hasard, en points : { $points }.
roll-no-move = Aucun coup n’est alors permis.
reach-of-piece = Portée depuis
draws-alike = Quoi qu’il arrive, { $player } a environ { $win } de chances de gagner.
turns-ahead = Tours
within-turns =
    En { $n ->
        [one] un tour
       *[other] { $n } tours
    } au plus
home-by-then = Probabilité d’être à l’arrivée d’ici là : { $chance }
try-home = Deviner et essayer
about-ahead = La carte donne la probabilité, en %, que cette pièce se pose d’ici là sur chaque case, si elle vise cette case. Cliquez sur une case pour deviner et essayer.
question-home =
    Quelle est la probabilité que la pièce placée sur { $the_source } soit à l’arrivée en { $n ->
        [one] un tour
       *[other] { $n } tours
    } au plus ?
question-reach =
    Quelle est la probabilité que la pièce placée sur { $the_source } se pose sur l’étoile ({ $square }) en { $n ->
        [one] un tour
       *[other] { $n } tours
    } au plus ?
batch-of-tries = { $n } essais
first-goes = allez sur { $the_square }. La probabilité est alors { $chance }.
first-stays = la pièce ne peut pas bouger. La probabilité est alors { $chance }.
