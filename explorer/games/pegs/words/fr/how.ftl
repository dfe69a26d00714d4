how-title-special = Les cartes spéciales
how-aim =
    Menez avant les autres { $n ->
        [one] votre bille
       *[other] vos { $n } billes
    } de votre départ à votre arrivée, en faisant le tour de la piste.
how-route =
    { $cards ->
        [none] Une bille commence par son trou de sortie.
       *[other] Il faut { $cards } pour sortir une bille.
    } Elle suit ensuite les flèches jusqu’à son entrée, et tourne vers son arrivée.
how-turn =
    { $draw ->
        [after] Jouez une carte, puis piochez-en une.
       *[before] Piochez une carte, puis jouez-en une de votre main.
    } La plupart font avancer une bille de leur nombre. Si aucune n’est jouable, jetez-en une.
how-send-back =
    Posez-vous sur une bille : elle retourne au départ. { $own ->
        [blocked] On ne se pose pas sur ses propres billes.
       *[send_back] Même si c’est l’une des vôtres !
    } { $pass ->
        [no] On peut dépasser toutes les billes, sauf les siennes.
       *[yes] Dépasser ne fait rien.
    }
how-special = Certaines cartes sont spéciales.
how-finish = Pour entrer dans votre arrivée, il faut le compte exact. Une bille y est à l’abri. Quand toutes les vôtres y sont, vous gagnez.
how-do-land = Cliquez sur la bille entourée, puis sur l’étoile.
how-do-turn = Cliquez sur la bille entourée, puis sur un trou éclairé.
how-do-win = Rentrez votre dernière bille !
how-card-release = sortir une bille
how-card-forward = avancer de { $n }
how-card-back = reculer de { $n }
how-card-split = partager { $n } entre deux billes
how-card-split-back = partager { $n } entre deux billes, en reculant
how-card-opposite = partager { $n } entre deux billes, l’une en avant et l’autre en arrière
how-card-jump = sauter sur une bille adverse
how-card-swap = échanger deux billes
how-card-again = rejouer ensuite
name-start = DÉPART
name-exit = sortie
name-entry = entrée
name-goal = ARRIVÉE
