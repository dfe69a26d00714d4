stepper-computer = L’ordinateur joue
stepper-graph = Graphe
stepper-turns = Tours
stepper-choose =
    { $kind ->
        [cards] Choisir la carte…
       *[dice] Choisir le lancer…
    }
stepper-wait =
    { $kind ->
        [cards] Piochez, ou cliquez sur une bille pour voir ce que ses cartes atteindraient.
       *[dice] Lancez, ou cliquez sur un pion pour voir ce que chaque dé atteindrait.
    }
stepper-supposed = Ce n’est qu’une supposition : rien n’a bougé.
stepper-first =
    Cliquez sur { $kind ->
        [cards] une bille pour voir où elle peut aller, sur un trou éclairé
       *[dice] un pion pour voir où il peut aller, sur une case éclairée
    } pour jouer, ou ailleurs pour savoir pourquoi c’est interdit.
stepper-stuck =
    { $kind ->
        [cards] Aucune carte n’est jouable. Choisissez celle dont vous vous défaussez ({ $rule }).
       *[dice] Aucun coup n’est permis : le tour est perdu ({ $rule }). Cliquez sur une case pour savoir pourquoi.
    }
stepper-may-discard = Jouez, ou choisissez une carte pour vous en défausser ({ $rule }).
stepper-skipped =
    { $kind ->
        [cards] défausse
       *[dice] tour perdu
    }
stepper-other-line = ↩ Autre suite, tours { $first } à { $last }
stand-in = Ceci est une image. Pour jouer, choisissez Run ▸ Run All Cells.
stand-in-autosaves = Votre partie reviendra.
stepper-restored = Votre partie est revenue, depuis { $name }. Pour recommencer, ramenez le curseur à gauche.
stepper-unsaved = Cette partie n’est pas enregistrée. { $cause }
stepper-unreadable = { $name } n’a pas pu être ouvert, et reste tel quel.
stepper-replaced = Un plateau plus récent a repris son fichier.
app-link = Ouvrir l’application ↗
app-link-unrun = Exécutez cette cellule pour avoir un bouton qui ouvre l’application.
