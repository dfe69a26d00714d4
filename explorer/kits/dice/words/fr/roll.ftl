roll-chance =
    { $n ->
        [1] { $roll } : { $chance }.
       *[other] { $roll }, dans un ordre ou l’autre : { $chance }.
    }
cells-light = Cliquez sur une issue pour éclairer ses cases.
cells-move = Cliquez sur une issue verte pour voir son coup.
assumes-together = Le chiffre pour tous les adversaires est exact si chacun lance depuis cette position même ; en jeu, les premiers auront bougé.
best-and-worst = { $player } a le plus de chances de gagner après { $best }, et le moins après { $worst }.
table-key = Chaque lancer a une probabilité de 1/{ $total }. Cliquez sur l’un d’eux pour son meilleur coup, ou sur une case pour sa probabilité.
assumes-ahead = Exact si les autres pièces ne bougent pas, et si celle-ci prend un dé de chaque lancer et bouge dès qu’elle le peut. Un lancer supplémentaire compte pour un tour.
take-roll = Jouer ce lancer
view-each = Chaque dé
about-each = Où chaque dé peut mener une pièce, en premier coup du tour.
