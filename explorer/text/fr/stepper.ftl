stepper-computer = L’ordinateur joue
stepper-all = Tout
stepper-none = Rien
stepper-what-if = Et si
stepper-show = Montrer
stepper-choose =
    { $kind ->
        [cards] ou choisir la carte…
       *[dice] ou choisir le lancer…
    }
stepper-wait =
    { $kind ->
        [cards] Piochez, ou choisissez une carte après « Et si » pour voir ce qu’elle atteindrait.
       *[dice] Lancez, ou choisissez un nombre après « Et si » pour voir ce qu’il atteindrait.
    }
stepper-supposed =
    { $kind ->
        [cards] Ce n’est qu’une supposition : piochez pour jouer.
       *[dice] Ce n’est qu’une supposition : lancez pour jouer.
    }
