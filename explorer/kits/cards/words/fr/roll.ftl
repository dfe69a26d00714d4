roll-question = Que peut atteindre chaque carte pour { $player } ?
table-key = Sous chaque valeur : combien des { $total } cartes qui peuvent sortir l’ont. Celles de votre main ont un cadre violet. Cliquez pour éclairer les cases.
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
