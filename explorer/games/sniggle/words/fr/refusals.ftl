no-finished = { $Piece } est sur sa case d’arrivée et ne bouge plus.
no-moved = Ce pion vient de jouer : l’autre dé est pour un autre pion.
no-foreign-finish = Cette case d’arrivée est réservée à { $other_player }.
no-past-finish = Sur { $the_square }, le pion n’aurait plus de case d’arrivée libre de sa couleur devant lui ni à côté.
no-crowded-lane = Après ce coup vers { $the_square }, les pions de { $player } dans la voie n’auraient plus chacun leur case d’arrivée.
no-own-pawn = Votre propre pion bloque { $the_square }.
no-protected = { $other_Piece } est protégé sur { $the_square }, qui est de sa couleur.
no-taken = Un pion occupe déjà { $the_square }, et deux pions ne partagent jamais une case.
no-strands = Ce coup rendrait votre { $rest } injouable, alors que les deux dés peuvent être joués.
no-both-or-nothing = Votre { $rest } serait injouable, et avec cette variante on joue les deux dés ou rien.
no-stay = Un coup ne peut pas finir là où il commence : il faudrait revenir sur ses pas.
no-other-lane = Un pion engagé dans une voie fléchée ne peut pas en changer.
no-start-row = Un pion ne va pas de côté sur la ligne de départ : son premier pas est en avant.
no-backward = Depuis { $the_source }, on n’atteint pas { $the_square } par des pas en avant ou latéraux, et un pion ne recule jamais.
no-exact-finish =
    Il faut le compte exact pour arriver : cette case est à { $n ->
        [one] { $n } pas
       *[other] { $n } pas
    }, et le dé marque { $die }.
no-total = Cela fait { $n } pas, le total des dés. Un pion ne joue qu’un dé, jamais la somme des deux.
no-gate = Le chemin vers { $the_square } passe par SNIGGLE, dont chaque case compte : { $n } pas, et non { $die }.
no-step-back = Pour finir sur { $the_square } avec un { $die }, le pion devrait revenir sur la case qu’il vient de quitter.
no-diagonal = Un pas n’est jamais en diagonale : il en faut deux pour atteindre { $the_square }.
no-too-far = Il faut au moins { $n } pas pour atteindre { $the_square }, et le dé marque { $die }.
no-wrong-count = Un dé se joue en entier, et aucun chemin d’exactement { $die } pas ne finit sur { $the_square }.
brief-finished = Il est déjà arrivé.
brief-moved = Bougez un autre pion.
brief-foreign-finish = Pas votre couleur.
brief-past-finish = Trop loin : l’arrivée est passée.
brief-crowded-lane = Un pion serait bloqué.
brief-own-pawn = Votre pion est là.
brief-protected = Ce pion est à l’abri.
brief-taken = Cette case est prise.
brief-strands = Jouez les deux dés.
brief-both-or-nothing = Les deux dés, ou aucun.
brief-stay = Le pion doit bouger.
brief-other-lane = Restez dans votre voie.
brief-start-row = D’abord, avancez.
brief-backward = Jamais en arrière.
brief-exact-finish = Il faut juste { $n }.
brief-total = Un dé par pion.
brief-gate = Comptez aussi SNIGGLE.
brief-step-back = Pas d’aller-retour.
brief-diagonal = Jamais en diagonale.
brief-too-far = Trop loin pour un { $die }.
brief-wrong-count = Faites juste { $die } pas.
