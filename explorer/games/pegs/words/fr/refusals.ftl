no-empty = Il n’y a rien dans { $the_square } : choisissez une bille à déplacer.
no-not-yet = Avec ces variantes, vous ne déplacez que les billes de { $other_player }, tant qu’elles ne sont pas toutes arrivées.
no-same-marble = La seconde partie d’un partage revient à une autre bille.
no-idle-card = Avec ces variantes, { $the_card } ne fait rien.
no-pass-own = Avec { $the_card }, cette bille en dépasserait une de sa couleur, ce que vos variantes interdisent.
no-goal-taken = Avec { $the_card }, cette bille finirait dans un trou occupé ({ $square }), et une bille arrivée ne peut pas être renvoyée au départ.
no-own-marble = Avec { $the_card }, cette bille se poserait sur une bille de sa couleur, dans { $the_square }, ce que vos variantes interdisent.
no-entry-taken = Avec { $the_card }, la bille d’un partenaire irait à son trou d’entrée, où se trouve déjà une bille de sa couleur.
no-one-marble = Il faut partager { $the_card } entre deux billes, et une seule est sortie.
no-not-alone = Une autre bille peut bouger : il faut donc partager { $the_card } entre deux billes.
no-split-strands = Avec { $the_card }, ce coup rendrait le reste ({ $rest }) injouable : aucune autre bille ne peut le prendre, et une carte se joue en entier.
no-exit-only = Une bille qui sort avec { $the_card } se place sur son trou de sortie ({ $target }), et pas plus loin.
no-already-out = Cette bille est déjà sortie, et { $the_card } ne sert qu’à sortir.
no-leap-from = Pour jouer { $the_card } ainsi, la bille doit être sur la piste.
no-leap-to = On ne vise avec { $the_card } qu’une bille sur la piste, jamais une zone de départ ou d’arrivée.
no-jump-target = Avec { $the_card }, il faut se poser sur une bille adverse, et il n’y en a pas dans { $the_square }.
no-swap-target = Un échange demande une bille d’une autre couleur, et il n’y en a pas dans { $the_square }.
no-no-release = Cette bille est dans la zone de départ, et { $the_card } ne la fait pas sortir.
no-to-start = Une bille ne retourne dans une zone de départ que si on se pose sur elle.
no-foreign-goal = Cette zone d’arrivée est réservée à { $other_player }.
no-goal-backward = Ici, { $the_card } fait reculer, et aucune bille n’entre, ne sort ni ne bouge à reculons dans une zone d’arrivée.
no-goal-forward = Dans la zone d’arrivée, une bille ne fait qu’avancer.
no-could-turn-in = Avec { $the_card }, cette bille peut rentrer dans sa zone d’arrivée : elle ne peut donc pas rester sur la piste.
no-past-entry = Après son trou d’entrée, une bille tourne dans sa zone d’arrivée : { $the_card } ne peut pas l’emmener vers { $the_square }.
no-must-split = Une seule bille ne peut pas faire les { $n } trous : il faut partager { $the_card } entre deux billes.
no-only-back = Ici, { $the_card } fait reculer, jamais avancer.
no-only-forward = Ici, { $the_card } fait avancer, jamais reculer.
no-exact-goal =
    Il faut le compte exact pour entrer : { $the_square } est à { $needed ->
        [one] { $needed } pas
       *[other] { $needed } pas
    }, ce que { $the_card } ne donne pas ici.
no-split-count = Avec { $the_card }, il y a { $n } trous à jouer en tout, et aucune part ne finit dans { $the_square }.
no-rest-count =
    Le reste du partage vaut exactement { $n ->
        [one] { $n } trou
       *[other] { $n } trous
    }, ce qui ne finit pas dans { $the_square }.
no-back-count =
    Avec { $the_card }, une bille recule d’exactement { $n ->
        [one] { $n } trou
       *[other] { $n } trous
    }, ce qui ne finit pas dans { $the_square }.
no-count =
    Avec { $the_card }, une bille avance d’exactement { $n ->
        [one] { $n } trou
       *[other] { $n } trous
    }, ce qui ne finit pas dans { $the_square }.
no-must-play = Vous pouvez jouer { $the_card }, et qui peut jouer doit jouer.
brief-not-yet = Pas encore cette couleur.
brief-same-marble = Bougez une autre bille.
brief-idle-card = Cette carte ne fait rien.
brief-pass-own = Votre bille barre la route.
brief-goal-taken = Ce trou est pris.
brief-own-marble = Votre bille est là.
brief-entry-taken = Son entrée est prise.
brief-one-marble = Il faut deux billes.
brief-not-alone = Partagez entre deux billes.
brief-split-strands = Jouez toute la carte.
brief-exit-only = Seulement jusqu’à la sortie.
brief-already-out = Elle est déjà sortie.
brief-leap-from = Seulement depuis la piste.
brief-leap-to = Seulement sur la piste.
brief-jump-target = Visez un adversaire.
brief-swap-target = Visez une autre couleur.
brief-no-release = Cette carte ne la sort pas.
brief-to-start = Pas de retour au départ.
brief-foreign-goal = Pas votre arrivée.
brief-goal-backward = Pas de recul à l’arrivée.
brief-goal-forward = Ici, seulement en avant.
brief-could-turn-in = Tournez vers l’arrivée.
brief-past-entry = Tournez vers l’arrivée.
brief-must-split = Partagez entre deux billes.
brief-only-back = Cette carte fait reculer.
brief-only-forward = Cette carte fait avancer.
brief-exact-goal = Il faut juste { $needed }.
brief-split-count = Seulement { $n } à partager.
brief-rest-count = Faites juste { $n }.
brief-back-count = Reculez juste de { $n }.
brief-count = Avancez juste de { $n }.
brief-must-play = Vous pouvez jouer.
