report-no-lap = Attention : une bille ne fait pas le tour de la piste. Elle atteint sa zone d’arrivée en { $n } pas. Placez l’entrée avant la sortie.
game = Pegs & Marbles
piece =
    la bille { $hue ->
        [red] rouge
        [blue] bleue
        [yellow] jaune
        [green] verte
        [orange] orange
        [purple] violette
        [brown] marron
       *[pink] rose
    }
a-square = { $square }
    .the = le trou { $square }
named-square-start = départ
    .the = ce trou de la zone de départ
named-square-goal = arrivée { $n }
    .the = le trou { $n } de la zone d’arrivée
board-mini = Mini (le nôtre, pas celui de la feuille)
