how-title-special = À l’abri
how-aim =
    Menez avant les autres { $n ->
        [one] votre pion
       *[other] vos { $n } pions
    } de la rangée du bas aux cases de votre couleur, tout en haut.
how-route = Le premier pas va en avant. Ensuite, allez en avant ou de côté, jamais en arrière ni en diagonale. Passez par SNIGGLE, puis suivez les flèches.
how-turn = Lancez deux dés. Avancez un pion avec un dé, puis un autre pion avec l’autre dé.
how-send-back =
    Posez-vous sur un pion : il retourne au départ. { $own ->
        [blocked] On ne se pose pas sur ses propres pions.
       *[send_back] Même si c’est l’un des vôtres !
    } Passer par-dessus ne fait rien.
how-special = Un pion sur une case de sa couleur est à l’abri. Personne ne peut s’y poser.
how-finish = Pour entrer dans une case d’arrivée de votre couleur, il faut le compte exact. Quand tous vos pions y sont, vous gagnez.
how-do-land = Cliquez sur le pion entouré, puis sur l’étoile.
how-do-turn = Cliquez sur un pion entouré, puis sur une case éclairée.
how-do-win = Rentrez votre dernier pion !
