roll-chance = { $roll } : la probabilité d’en piocher est { $chance }.
batch-of =
    { $size ->
        [0] { $n } essais
        [1] { $n } tirages
       *[other] { $n } mains
    }
cells-light = Cliquez sur une valeur pour éclairer ses cases.
cells-move = Cliquez sur une valeur verte pour voir son coup.
chance-past = Les probabilités sont ici celles d’avant la pioche de ce tour.
assumes-together = Le chiffre pour tous les adversaires est une estimation, non une valeur exacte : il suppose leurs mains indépendantes, et la position inchangée.
view-rolls = Cartes
best-and-worst = Meilleure pioche pour les chances de gagner de { $player } : { $best } ; la pire : { $worst }.
best-and-worst-held = Pas de pioche à ce tour. Meilleure carte de { $player } : { $best } ; la pire : { $worst }.
no-draw-comes = Cette main a été choisie à la main : aucune carte ne sera piochée. Les chiffres sont les chances de gagner après chaque carte.
table-key = Chaque rang donne les chances de gagner s’il est pioché, parmi les { $total } cartes possibles. Les rangs de votre main ont un cadre violet. Cliquez sur l’un d’eux pour voir son meilleur coup.
assumes-ahead = Estimation : à chaque tour, cette pièce joue en entier une carte tirée parmi celles que vous n’avez pas vues. Votre main ne sert pas, et les autres pièces ne bougent pas.
why-ahead = Chaque cellule donne la probabilité une fois ce rang pioché en premier et bien joué. La probabilité est leur moyenne, chaque rang comptant autant de fois qu’il a de cartes non vues.
