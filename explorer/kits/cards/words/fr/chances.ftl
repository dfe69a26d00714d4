chance-own =
    { $n ->
        [0] { $player } n’a pas de carte à piocher avant de jouer.
       *[other] { $player } pioche une carte, puis joue celle-ci ou une carte de sa main.
    }
chance-by = Supposons que { $other_player } joue maintenant, avec { $n } des cartes que { $player } n’a pas vues.
no-hand = n’a pas encore de carte.
pack-holds = Il y a { $n } cartes en tout : { $each } de chaque valeur, et des jokers : { $jokers }.
discards-are =
    { $n ->
        [0] La défausse est vide.
       *[other] Défausse ({ $n }) : { $cards }.
    }
stock-empty = La pioche est vide : la prochaine carte vient de la défausse.
why-cards = Sur les { $total } cartes qui peuvent sortir, les cartes favorables sont au nombre de { $sum }.
why-whole-hand = Une main de { $n } cartes n’échoue que si chacune échoue :
why-held = C’est certain, quelle que soit la carte piochée. La main a déjà ce qu’il faut : { $cards }.
why-playable = C’est impossible, quelle que soit la carte piochée. La main a déjà de quoi jouer : { $cards }.
why-drawn = Il n’y a plus de carte à piocher ce tour-ci : seule la main décide.
method = Regardez d’abord la main. Si elle ne décide pas, cherchez les valeurs qui conviennent, et comptez-les parmi les { $total } cartes qui peuvent sortir.
method-hand = Cherchez la probabilité qu’aucune des { $n } cartes ne convienne, en les tirant une à une parmi les { $total } non vues. Retranchez-la ensuite de 1.
verdict-high = C’est trop. Quelles valeurs conviennent vraiment, et combien en reste-t-il parmi les cartes non vues ?
verdict-low = C’est trop peu. Avez-vous essayé chaque valeur, et regardé la main ?
verdict-hand = C’est la probabilité pour une carte piochée, mais la main compte aussi.
verdict-one-card = C’est la probabilité pour une seule carte, et l’adversaire en a { $n }.
verdict-added = En additionnant les probabilités de { $n } cartes, on compte certaines mains plusieurs fois. Partez de la probabilité qu’aucune ne convienne.
verdict-seen = Vous comptez toutes les cartes. Celles que l’on voit ne peuvent pas être piochées : il en reste { $total }.
verdict-ranks = Les valeurs ne sont pas équiprobables. Comptez les cartes : { $total } peuvent sortir.
