tie = Égalité : on relance
with-die = avec le { $card }
task-land = Posez-vous sur l’étoile{ $starred }{ $using }.
task-capture = Renvoyez un adversaire au départ{ $using }.
task-turn = Jouez un tour complet{ $using }.
task-win = Gagnez la partie{ $using }.
task-mark = Marquez toutes les cases où le pion entouré{ $ringed } peut aller{ $using }.
task-judge = Le pion entouré{ $ringed } peut-il aller sur l’étoile{ $starred }{ $using } ?
task-rule = Le pion entouré{ $ringed } ne peut pas aller sur l’étoile{ $starred }{ $using }. Quelle règle l’interdit ?
quiz-pawns = Avec combien de pions { $player } joue-t-il ?
quiz-starts = Voici les premiers lancers. Qui commence ?
quiz-next = { $player } joue ce lancer. Qui lance ensuite ?
quiz-teammate = Dans le sens des aiguilles d’une montre, qui est le premier partenaire de { $player } ?
quiz-teams =
    Les joueurs forment { $n ->
        [one] { $n } équipe
       *[other] { $n } équipes
    }.
the-answer = La réponse :
one-way = Une solution :
answer-marks =
    { $n ->
        [0] Aucune.
        [one] Une seule possibilité : { $squares }.
       *[other] Il y en a { $n } : { $squares }.
    }
answer-legal = C’est permis.
answer-illegal = Ce n’est pas permis.
as-first-move = au premier coup du tour
task-draw =
    { $n ->
        [one] Tracez le coup.
       *[other] Il faut deux coups : tracez-les.
    }
quiz-all-pawns = Ces { $n } joueurs préparent une partie. Combien de pions posent-ils en tout ?
quiz-most-players = Combien de personnes, au plus, peuvent jouer sur ce plateau ?
quiz-fewest-players = Combien faut-il de personnes, au moins, pour une partie ?
why-pawns = Il y a un pion par case de départ de votre couleur.
why-all-pawns = Chaque joueur occupe les cases de départ d’une couleur : { $each } = { $n }.
why-most-players = Chaque joueur prend une couleur, et ce plateau en accueille { $n }.
why-fewest-players = C’est une course : on ne joue pas seul.
why-starts = { $player } a le plus fort total, { $n }.
why-tie = Plusieurs joueurs ont le plus fort total, { $n } : ils relancent.
why-again = Ce lancer fait rejouer { $player }.
why-next = Ce lancer ne fait pas rejouer : le tour passe à { $player }, dans le sens des aiguilles d’une montre.
why-must-play = Qui peut jouer doit jouer. Par exemple :
why-may-skip = Un coup est possible, mais avec ces variantes on n’est pas obligé de le jouer.
why-stuck = Aucun coup n’est permis : le tour est perdu.
why-teammate = Les { $n } équipes sont assises en alternance : on retrouve un partenaire toutes les { $n } places.
course-done = Vous avez terminé le cours !
lesson-done = Vous avez terminé la leçon !
hand-in = Le code à remettre à votre enseignant est dans « Ma progression ».
levels-left =
    C’était le dernier niveau, mais il en reste { $n ->
        [one] un à réussir. « Suivant » y mène.
       *[other] { $n } à réussir. « Suivant » mène au premier.
    }
level-rule = La règle sur laquelle porte ce niveau
rule-derived = Déduite de la question
