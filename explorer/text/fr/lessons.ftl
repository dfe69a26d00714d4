tie = Égalité : on relance
with-die = avec le { $card }
with-card = avec { $the_card }
task-land =
    { $paper ->
        [1] Tracez un coup permis qui finit
       *[0] Posez-vous
    } sur l’étoile ({ $target }).
task-capture = Renvoyez un adversaire au départ.
task-turn = Jouez un tour complet.
task-win = Gagnez la partie.
task-mark =
    Marquez { $game ->
        [sniggle] toutes les cases où le pion entouré
       *[pegs] tous les trous où la bille entourée
    } ({ $source }) peut aller{ $using }.
task-judge =
    { $game ->
        [sniggle] Le pion entouré ({ $source }) peut-il
       *[pegs] La bille entourée ({ $source }) peut-elle
    } aller sur l’étoile ({ $target }){ $using } ?
task-rule =
    { $game ->
        [sniggle] Le pion entouré
       *[pegs] La bille entourée
    } ({ $source }) ne peut pas aller sur l’étoile ({ $target }){ $using }. Quelle règle l’interdit ?
quiz-pawns = Avec combien de pions { $player } joue-t-il ?
quiz-starts = Voici les premiers lancers. Qui commence ?
quiz-next = { $player } joue ce lancer. Qui lance ensuite ?
quiz-skip =
    { $game ->
        [sniggle] { $player } perd-il ce tour ?
       *[pegs] { $player } peut-il se défausser au lieu de jouer ?
    }
quiz-teammate = Dans le sens des aiguilles d’une montre, qui est le premier partenaire de { $player } ?
quiz-decks = Combien de jeux de cartes faut-il à ces { $n } joueurs ?
quiz-hand = Combien de cartes chaque joueur reçoit-il ?
quiz-choice = Au moment de jouer une carte, combien en avez-vous en main ?
quiz-teams =
    Les joueurs forment { $n ->
        [one] { $n } équipe
       *[other] { $n } équipes
    }.
discards-in-a-row =
    Déjà { $n ->
        [one] { $n } défausse
       *[other] { $n } défausses
    } de suite.
one-way = Une solution :
answer-marks =
    { $n ->
        [0] Aucune.
        [one] Une seule possibilité : { $squares }.
       *[other] Il y en a { $n } : { $squares }.
    }
answer-legal = C’est permis.
answer-illegal = Ce n’est pas permis.
stage-steps = Premiers pas
stage-turns = Chacun son tour
stage-dislodging = Déloger
stage-zone = La zone de Sniggle
stage-ending = Les derniers coups
stage-cards = Les cartes
stage-table = Autour de la table
stage-hits = Déloger
stage-splits = Les partages
stage-home = L’arrivée
level-sniggle-0 = Vous jouez Rouge. Un pion avance d’un dé, chaque pas en avant ou latéralement. Cliquez sur un pion, puis là où il doit aller.
level-sniggle-1 = Jamais en arrière, jamais en diagonale.
level-sniggle-2 = Il faut faire tous les pas du dé, et un pion ne revient pas sur ses pas.
level-sniggle-3 = Les autres pions ne barrent jamais la route : on passe par-dessus.
level-sniggle-4 = On joue de deux à quatre. Chacun occupe les cases de départ d’une couleur.
level-sniggle-5 = Chacun lance les deux dés, et le plus fort total commence.
level-sniggle-6 = Un tour compte deux coups : un dé pour un pion, l’autre dé pour un autre.
level-sniggle-7 = Deux et trois font cinq, mais…
level-sniggle-8 = Un double porte chance.
level-sniggle-9 = Finissez un coup sur un pion : il doit repartir du départ.
level-sniggle-10 = Un pion est à l’abri sur sa couleur, et seulement là.
level-sniggle-11 = Bleu vous talonne. Abritez-vous sur une case rouge.
level-sniggle-12 = Une énigme ! Vous pouvez déloger votre propre pion, qui peut alors prendre le second dé.
level-sniggle-13 = SNIGGLE vaut deux cases. Viennent ensuite deux voies, et chaque case d’arrivée est à un pas de sa voie.
level-sniggle-14 = Suivez les flèches.
level-sniggle-15 = Les voies ne protègent pas. Regardez où Bleu se retrouve.
level-sniggle-16 = Il faut le compte exact pour arriver, et le pas vers la case d’arrivée compte aussi.
level-sniggle-17 = Regardez les cases d’arrivée rouges de cette voie.
level-sniggle-18 = Le compte est exact, mais regardez qui est là.
level-sniggle-19 = Si l’on peut jouer les deux dés, il le faut. Quel pion pourrait prendre le 6 ?
level-sniggle-20 = Parfois un seul dé est jouable. Trouvez-le.
level-sniggle-21 = Essayez chaque dé avec chaque pion.
level-sniggle-22 = Votre dernier pion prend l’un ou l’autre dé, pas les deux.
level-sniggle-23 = Trois pions sont arrivés.
level-pegs-0 = Vous jouez Rouge. Seul un as sort une bille. Cliquez sur une carte, sur une bille, puis là où elle doit aller.
level-pegs-1 = Les billes tournent dans le sens des aiguilles d’une montre, du nombre indiqué par la carte.
level-pegs-2 = Valet, dame et roi valent chacun dix.
level-pegs-3 = Un 8 fait reculer. Juste après la sortie, c’est un raccourci vers l’arrivée.
level-pegs-4 = Qui peut jouer doit jouer. Sinon, on se défausse.
level-pegs-5 = À quatre ou plus, on peut jouer en équipes. Ici, deux équipes sont assises en alternance.
level-pegs-6 = Deux jeux suffisent jusqu’à trois joueurs. On en ajoute un à quatre joueurs, et un autre à sept.
level-pegs-7 = On commence avec autant de cartes que de billes.
level-pegs-8 = Le plus fort total commence, puis on tourne dans le sens des aiguilles d’une montre.
level-pegs-9 = Vous avez cinq cartes, et chaque tour commence par une pioche.
level-pegs-10 = Dépasser une bille ne fait rien. Se poser dessus, si.
level-pegs-11 = Une bille sur laquelle on se pose repart, à qui qu’elle soit.
level-pegs-12 = Un joker vole à toute distance.
level-pegs-13 = Un joker demande deux billes sur la piste.
level-pegs-14 = Un 7 peut se partager entre deux billes.
level-pegs-15 = L’étoile est neuf trous plus loin.
level-pegs-16 = Un 9 se partage toujours : quelques trous pour une bille, le reste pour une autre.
level-pegs-17 = Une carte se joue en entier. Quelle part du 7 la bille déjà rentrée pourrait-elle prendre ?
level-pegs-18 = Le trou d’entrée de Rouge est t3.
level-pegs-19 = Il faut le compte exact pour rentrer. Remplissez la zone d’arrivée par le fond.
level-pegs-20 = Dans la zone d’arrivée, on peut dépasser une bille, mais pas s’y poser.
level-pegs-21 = Jaune est votre partenaire, et vous pouvez jouer ses billes.
level-pegs-22 = Plus qu’un trou.
