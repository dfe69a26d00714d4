advice-wins = Ce coup gagne la partie.
advice-no-move = Aucun coup n’est permis.
differ-home =
    mène { $n ->
        [one] un pion
       *[other] deux pions
    } à l’arrivée
differ-sends-back =
    renvoie { $n ->
        [one] un adversaire
       *[other] deux adversaires
    } au départ
differ-sends-own-back = renvoie au départ une pièce de votre camp
differ-out = sort un pion
differ-nearer = avance de { $n } pas de plus
differ-shelters = s’abrite sur { $the_square }
differ-safer = est plus sûr
differ-exposed = s’expose sur { $the_square }, { $often }
differ-ready = peut mener un pion à l’arrivée au prochain tour ({ $often })
differ-better-counts = laisse des comptes plus faciles pour arriver
differ-threat = menace un adversaire
differ-same-distance = Même distance.
differ-but = Mais { $sentence }
differ-not = Ils reviennent au même.
differ-wins = { $name } gagne la partie.
differ-both-win = Les deux gagnent la partie.
differ-tie = Le coach ne peut pas les départager.
differ-unseen = Le coach préfère { $name }, pour la position qu’il laisse.
turn-this = ce coup
turn-that = l’autre
turn-first = le premier
turn-second = le second
turn-as-played = le coup joué
turn-best = le meilleur
turn-next-best = le suivant
times-in = { $n } fois sur { $total }
part-of-the-time = dans environ { $percent } des cas
check-better = { $first } est meilleur que { $second }.
check-gap = Sur { $n } parties chacun, { $first } en a gagné { $gap } de plus sur 100 (intervalle à 95 % : de { $low } à { $high }).
luck-even = Personne n’a eu nettement plus de chance
chances-approximate = Les chances de gagner peuvent être fausses de 10 points ou plus avec votre propre plateau, des règles maison, ou une pioche presque vide.
chances-exact = Les chances de gagner sont exactes : cette finale est résolue.
chances-estimate = Les chances de gagner sont des estimations, pour des joueurs aussi forts que le coach.
chances-rough = Dans ce jeu, les chances de gagner ne sont que des estimations grossières.
short-no-move = aucun coup
chance-to-win = Chances de gagner de { $player } : { $win }.
win-heading = Chances de gagner
yours = Le vôtre :
check-it = Vérifier en jouant
check-more = Vérifier encore
checking = A et B sont joués jusqu’au bout.
check-too-few = Arrêté trop tôt pour conclure. Parties pour chacun : { $n }.
check-close = Trop serré pour trancher.
assumes-check = Le coach a joué pour tout le monde, avec le même hasard après les deux coups.
solve-ending = Résoudre exactement
review-the-game = Voir le bilan de la partie
nothing-to-review = Aucun tour n’a encore été joué. Jouez-en quelques-uns, puis revenez voir la part du hasard et celle des choix.
review-secret = Chance ou talent ? Les mains restent cachées jusqu’à la fin de la partie.
luck-and-play = { $luck } ; { $play }.
luck-more =
    { $names } { $n ->
        [one] a
       *[other] ont
    } eu { $sides ->
        [2] plus
       *[other] le plus
    } de chance
play-even = personne n’a nettement mieux joué
play-more =
    { $names } { $n ->
        [one] a
       *[other] ont
    } { $sides ->
        [2] mieux
       *[other] le mieux
    } joué
review-turn = Tour
chance-over-game = Chances de gagner, tour après tour
chance-after-each = Chances de gagner de { $player } après chaque lancer
about-review = Cliquez sur la courbe pour aller à un tour. Le hasard est ce que les lancers ont apporté, par rapport à des lancers moyens. Les choix comparent ce qu’ont coûté les coups de chacun. L’inexpliqué est l’erreur des estimations : aucun verdict n’est donné s’il peut le renverser. Un point vaut 1 % de chances de gagner.
costliest-turns = Les tours les plus coûteux : rejouez-les
costly-turn = Le tour { $n } a coûté { $points } points
no-costly-turn = Le coach n’a trouvé aucune erreur nette à rejouer.
in-points = En points
from-luck = Hasard
from-choices = Choix
turn-of = Tour { $n }, { $player }
turn-played = Coup joué : { $turn }, pour { $win } de chances de gagner{ $secret ->
        [yes] , sans voir les autres mains
       *[no] {""}
    }.
loss-no-choice = Il n’y avait pas le choix.
loss-none = Le coach en préfère un autre, mais de trop peu pour en être sûr.
loss-clear = Une maladresse : elle a coûté { $points } points.
loss-big = Une occasion manquée : elle a coûté { $points } points.
loss-huge = Une belle occasion manquée : elle a coûté { $points } points.
find-better = Essayez un autre coup sur le plateau.
show-best = Voir le meilleur
kind-best = Trouver le meilleur coup
task-best = Trouvez le meilleur coup, ou un coup presque aussi bon{ $using }.
differ-holds-the-card = est sûr de mener un pion à l’arrivée au prochain tour
bad-half-turn = Ce tour n’est joué qu’à moitié : jouez aussi son second déplacement.
bad-other-turn = Ce n’est pas une façon de jouer ce tour. Donnez un conseil de advise(game), ou la partie après le tour.
bad-wrong-ending = « { $value } » n’est pas une finale. Donnez ce que renvoie solve_ending(game).
lab-ask-fair = Le plateau est-il équitable ?
lab-verdict-unfair = Non.
lab-answer-fair = Entre coachs, c’est { $names } qui gagne le plus : { $share } des parties. Sur un plateau équitable, ce serait environ { $fair }.
lab-symmetric = Le plateau est le même vu de chaque place.
lab-even-seats = { $names } ont des places symétriques : une nouvelle partie prend donc ces couleurs.
lab-no-even-seats = Aucun choix de couleurs n’est équitable ici : les joueurs changent donc de couleur à chaque revanche.
