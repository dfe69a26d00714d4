with-card = avec { $the_card }
quiz-skip = { $player } peut-il se défausser au lieu de jouer ?
quiz-decks = Combien de jeux de cartes faut-il à ces { $n } joueurs ?
quiz-hand = Combien de cartes chaque joueur reçoit-il ?
quiz-choice = Au moment de jouer une carte, combien en avez-vous en main ?
discards-in-a-row =
    Déjà { $n ->
        [one] { $n } défausse
       *[other] { $n } défausses
    } de suite.
