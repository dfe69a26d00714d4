tie = Égalité : on relance
with-die = avec le { $card }
task-land =
    { $paper ->
        [1] Tracez un coup permis qui finit
       *[0] Posez-vous
    } sur l’étoile ({ $target }).
task-capture = Renvoyez un adversaire au départ.
task-turn = Jouez un tour complet.
task-win = Gagnez la partie.
task-mark = Marquez toutes les cases où le pion entouré ({ $source }) peut aller{ $using }.
task-judge = Le pion entouré ({ $source }) peut-il aller sur l’étoile ({ $target }){ $using } ?
task-rule = Le pion entouré ({ $source }) ne peut pas aller sur l’étoile ({ $target }){ $using }. Quelle règle l’interdit ?
quiz-pawns = Avec combien de pions { $player } joue-t-il ?
quiz-starts = Voici les premiers lancers. Qui commence ?
quiz-next = { $player } joue ce lancer. Qui lance ensuite ?
quiz-teammate = Dans le sens des aiguilles d’une montre, qui est le premier partenaire de { $player } ?
quiz-teams =
    Les joueurs forment { $n ->
        [one] { $n } équipe
       *[other] { $n } équipes
    }.
one-way = Une solution :
answer-marks =
    { $n ->
        [0] Aucune.
        [one] Une seule possibilité : { $squares }.
       *[other] Il y en a { $n } : { $squares }.
    }
answer-legal = C’est permis.
answer-illegal = Ce n’est pas permis.
