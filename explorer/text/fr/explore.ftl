other-question = Retour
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
turn-begun = { $player } est au milieu d’un tour. Terminez-le, ou revenez en arrière, pour voir ce que vaut chaque lancer ou carte.
cell-settled = la piocher ne change rien, car la main a déjà décidé.
view-rolls = Valeur
view-reach = Portée
view-threat = Menaces
view-ahead = Plusieurs tours
best-play = Meilleur coup : { $turn }, pour { $win } de chances de gagner.
roll-luck = Part du hasard, en points : { $points }.
draws-alike = Peu importe ce qui vient : { $player } a { $win } de chances de gagner.
turns-ahead = Tours
within-turns =
    En { $n ->
        [one] un tour
       *[other] { $n } tours
    } au plus
home-by-then = Probabilité que la pièce sur { $the_source } soit à l’arrivée d’ici là : { $chance }
about-ahead = La carte donne la probabilité que cette pièce se pose d’ici là sur chaque case, si elle la vise. Cliquez sur une autre pièce, ou sur une case.
batch-of-tries = { $n } essais
copy-of-play =
    { $changed ->
        [yes] Votre copie modifiée de la partie en cours.
       *[no] Une copie de la partie en cours.
    }
copy-of-table =
    { $changed ->
        [yes] Votre copie modifiée de la partie à votre table.
       *[no] Une copie de la partie à votre table.
    }
copy-of-level =
    { $changed ->
        [yes] Votre copie modifiée d’un niveau.
       *[no] Une copie d’un niveau.
    }
copy-of-link =
    { $changed ->
        [yes] Votre copie modifiée d’un lien ou d’un fichier.
       *[no] Une copie d’un lien ou d’un fichier.
    }
copy-of-hand = Une position posée à la main.
catch-up = Rattraper la partie
game-moved-on = La partie a avancé.
copy-play = Copier la partie en cours
copy-table = Copier la partie de ma table
coach-silent = Le coach ne dit rien d’une partie entre personnes avant sa fin. Les verdicts et les probabilités exactes restent donnés.
allowed-with = Avec : { $ways }.
allowed-on-turn = Au tour de { $player }.
asking-about = Ce n’est pas le tour de { $player }. Cliquez sur une case pour savoir si { $piece } pourrait y aller.
ask-any-piece = Cliquez sur une pièce, puis sur une case, pour savoir si elle peut y aller.
edit = Modifier
edit-done = Terminé
graph = Graphe
step-back = Un pas en arrière
step-forward = Un pas en avant
line-from = depuis le tour { $n }
guess = Deviner une probabilité
click-a-piece = Cliquez sur une pièce pour voir toutes ses cases.
predict = Prédire, puis révéler
best-turns = Les meilleurs coups
alike-turns =
    { $n ->
        [one] et un autre aussi bon
       *[other] et { $n } autres aussi bons
    }
see-ranking = Voir les autres coups
loss-best = C’est aussi bon que le meilleur coup du coach.
back-to-review = Revenir à la partie jouée
from-start = Départ
from-nothing = Inexpliqué
sets-aside = La partie en cours est mise de côté : { $players }, au tour { $n }. Elle reste sous Jouer, « Fichiers ».
level-about = Cliquez sur une pièce pour l’entourer, et sur une case pour y mettre l’étoile.
editing-level = Vous modifiez le niveau { $n } de « { $title } ».
edit-place = Poser
ask-coach = Demander au coach
explore-level = Explorer cette position
there-by-then = Probabilité que la pièce sur { $the_source } se soit posée d’ici là sur { $the_square } : { $chance }
