roll-question = Que peut atteindre chaque lancer de { $player } ?
table-key = Chaque issue a une probabilité de 1/{ $total }. Cliquez sur l’une d’elles pour éclairer ses cases.
roll-chance =
    { $n ->
        [1] { $roll } : { $chance }.
       *[other] { $roll }, dans un ordre ou l’autre : { $chance }.
    }
batch-of = { $n } lancers
cells-light = Cliquez sur une issue pour éclairer ses cases.
cells-move = Cliquez sur une issue verte pour voir son coup.
chance-past = { $player } a déjà lancé. Les probabilités sont ici celles d’un nouveau lancer.
assumes-together = Le chiffre pour tous les adversaires est exact si chacun lance depuis cette position même ; en jeu, les premiers auront bougé.
