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
advice-progress-gain = fait progresser d’environ { $n } trous
advice-progress-loss = fait perdre environ { $n } trous
