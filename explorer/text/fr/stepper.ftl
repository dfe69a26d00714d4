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
        [cards] Piochez, ou choisissez une carte sous « Et si » pour voir ce qu’elle atteindrait.
       *[dice] Lancez, ou choisissez un nombre sous « Et si » pour voir ce qu’il atteindrait.
    }
stepper-supposed =
    { $kind ->
        [cards] Ce n’est qu’une supposition : piochez pour jouer.
       *[dice] Ce n’est qu’une supposition : lancez pour jouer.
    }
stepper-first =
    Cliquez sur { $kind ->
        [cards] une bille pour voir où elle peut aller, sur un trou éclairé
       *[dice] un pion pour voir où il peut aller, sur une case éclairée
    } pour jouer, ou ailleurs pour savoir pourquoi c’est interdit.
stepper-stuck =
    { $kind ->
        [cards] Aucune carte n’est jouable. Cliquez sur celle dont vous vous défaussez ({ $rule }).
       *[dice] Aucun coup n’est permis : le tour est perdu ({ $rule }). Cliquez sur une case pour savoir pourquoi.
    }
stepper-may-discard = Jouez, ou cliquez sur une carte pour vous en défausser ({ $rule }).
stand-in-title = Ceci n’est qu’une image.
stand-in = Pour jouer, cliquez sur la première cellule de code du carnet, et appuyez sur Maj+Entrée jusqu’à arriver ici.
stand-in-autosaves = Si vous avez déjà joué ici, votre partie revient.
stepper-restored = Votre partie est revenue, depuis { $name }. Pour recommencer, ramenez le curseur à 0.
stepper-unsaved = Cette partie n’est pas enregistrée. { $cause }
stepper-unreadable = { $name } n’a pas pu être ouvert, et reste tel quel.
stepper-discard = Défausser
