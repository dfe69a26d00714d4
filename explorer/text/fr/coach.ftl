advice-wins = Ce coup gagne la partie.
advice-no-move = Aucun coup n’est permis.
advice-neutral = Ce coup change peu de chose.
advice-because = Ce coup { $reasons }.
advice-home =
    mène { $n ->
        [one] un pion
       *[other] deux pions
    } à l’arrivée
advice-sends-back =
    renvoie { $n ->
        [one] un adversaire
       *[other] deux adversaires
    } au départ
advice-sends-own-back = renvoie au départ une pièce de votre camp
advice-out = sort un pion
advice-nearer = rapproche de l’arrivée de { $n } pas
advice-safer = vous met plus à l’abri
advice-riskier = vous expose à un retour au départ
advice-threat = menace un adversaire
advice-card-loss = dépense une carte précieuse
