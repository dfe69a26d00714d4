and = et
or = ou
yes = Oui
no = Non
decimal-mark = ,
percent = { $n } %
labelled = { $label } : { $value }
game-sniggle = Sniggle
game-pegs = Pegs & Marbles
player-red = Rouge
player-blue = Bleu
player-yellow = Jaune
player-green = Vert
player-orange = Orange
player-purple = Violet
player-brown = Marron
player-pink = Rose
piece-sniggle =
    le pion { $hue ->
        [red] rouge
        [blue] bleu
        [yellow] jaune
        [green] vert
        [orange] orange
        [purple] violet
        [brown] marron
       *[pink] rose
    }
piece-pegs =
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
the-card =
    { $rank ->
        [A] l’as
        [J] le valet
        [Q] la dame
        [K] le roi
        [joker] le joker
       *[number] le { $n }
    }
card-face =
    { $rank ->
        [J] V
        [Q] D
        [K] R
        [joker] ★
       *[other] { $rank }
    }
card-name =
    { $rank ->
        [A] as
        [J] valet
        [Q] dame
        [K] roi
       *[other] { $rank }
    }
square-start = départ
square-goal = arrivée { $n }
square-left = gauche { $n }
square-right = droite { $n }
square-sniggle = SNIGGLE { $n }
square-finish = arrivée { $n }
mark-sheet = feuille de règles
mark-reading = notre lecture
mark-both = feuille de règles et notre lecture
mark-option = option
reconstruction = Ce plateau est une reconstitution : la feuille de règles n’a pas d’image.
board-sniggle = Classique
board-sniggle-wide-gate = Porte large
board-sniggle-mini = Mini
board-pegs = Classique
board-own = Votre plateau
edge-forward = en avant
edge-sideways = latéralement
edge-backward = en arrière
edge-lane = voie
edge-finish = arrivée
move-go = { $Piece } avance de { $n } ({ $source } → { $target })
move-forward = { $Piece } avance de { $n } ({ $source } → { $target })
move-back = { $Piece } recule de { $n } ({ $source } → { $target })
move-release = { $Piece } sort en { $target }
move-jump = { $Piece } saute ({ $source } → { $target })
move-swap = { $Piece } change de place ({ $source } → { $target })
hit-start = renvoie { $piece } au départ
hit-moved = envoie { $piece } en { $target }
told-throw = { $player } lance { $a } et { $b }.
told-draw = { $player } pioche { $the_card }.
told-draw-hidden = { $player } pioche une carte.
told-card = { $player } joue { $the_card }.
told-lost = { $player } n’a aucun coup permis et perd son tour (S13).
told-discard = { $player } se défausse : { $the_card } (P7).
told-double = Un double : { $player } rejoue (S8).
told-reshuffle = La défausse est mélangée pour refaire la pioche (P5).
told-win =
    { $n ->
        [one] { $names } gagne !
       *[other] { $names } gagnent !
    }
told-opening = Pour savoir qui commence : { $throws }.
told-tie = Égalité, on relance : { $throws }.
told-starts = { $player } commence.
a-square = { $square }
a-board = Le plateau
card-back = une carte cachée
report-playable = Jouable : { $squares } cases et { $edges } arêtes. Chaque départ mène à une arrivée de sa couleur, sans impasse.
report-colour = { $player } : { $steps } pas de ses départs à l’arrivée la plus proche ; ses arrivées sont { $more } pas plus loin. À l’abri sur { $safe }.
report-none = aucune case
advice-wins = Ce coup gagne la partie.
advice-neutral = Ce coup change peu de chose.
advice-because = Ce coup { $reasons }.
advice-progress-gain =
    fait progresser d’environ { $n } { $game ->
        [sniggle] tours
       *[pegs] trous
    }
advice-progress-loss =
    fait perdre environ { $n } { $game ->
        [sniggle] tours
       *[pegs] trous
    }
advice-safety-gain = réduit le risque (de { $n })
advice-safety-loss = augmente le risque d’être délogé (de { $n })
advice-capture-gain = fait reculer un adversaire (de { $n })
advice-capture-loss = aide un adversaire (de { $n })
advice-card-loss = dépense une carte précieuse
