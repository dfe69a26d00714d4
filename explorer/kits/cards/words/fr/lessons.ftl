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
quiz-all-cards = Combien de cartes distribue-t-on en tout à ces { $n } joueurs ?
quiz-kept = Entre deux de vos tours, combien de cartes avez-vous en main ?
why-stuck = Aucune de ces cartes n’est jouable : on en défausse une.
why-decks = Plus on est nombreux, plus il faut de jeux : à { $players } joueurs, on en prend { $n }.
why-own-decks = Une variante fixe le nombre de jeux.
why-hand = C’est la main que chacun reçoit, avant de piocher.
why-all-cards = Chacun en reçoit autant : { $players } × { $each } = { $n }.
why-choice = On pioche avant de jouer : { $each } + 1 = { $n }.
why-draw-after = Avec ces variantes, on pioche après avoir joué : on choisit donc dans la main que l’on a gardée.
why-kept = À chaque tour, une carte entre et une autre sort : la main garde sa taille.
