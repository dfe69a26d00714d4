yes = Oui
no = Non
percent = { $n } %
labelled = { $label } : { $value }
player-red = Rouge
player-blue = Bleu
player-yellow = Jaune
player-green = Vert
player-orange = Orange
player-purple = Violet
player-brown = Marron
player-pink = Rose
piece =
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
named-square-start = départ
    .the = cette case de la zone de départ
named-square-goal = arrivée { $n }
    .the = la case { $n } de la zone d’arrivée
named-square-finish = arrivée { $n }
    .the = la case d’arrivée { $n }
mark-sheet = feuille de règles
mark-reading = notre lecture
mark-both = feuille de règles et notre lecture
mark-option = option
reconstruction = Ce plateau est une reconstitution : la feuille de règles n’a pas d’image.
board-standard = Classique
board-own = Votre plateau
edge-forward = en avant
edge-sideways = latéralement
edge-backward = en arrière
edge-lane = voie
edge-finish = arrivée
move-go = { $Piece } avance de { $n } ({ $source } → { $target })
move-forward = { $Piece } avance de { $n } ({ $source } → { $target })
move-back = { $Piece } recule de { $n } ({ $source } → { $target })
move-release = { $Piece } sort sur { $the_target }
move-jump = { $Piece } saute ({ $source } → { $target })
move-swap = { $Piece } change de place ({ $source } → { $target })
hit-start = renvoie { $piece } au départ
hit-moved = envoie { $piece } sur { $the_target }
told-again = { $player } rejoue{ $cited }.
told-win =
    { $n ->
        [one] { $names } gagne !
       *[other] { $names } gagnent !
    }
told-opening = Pour savoir qui commence : { $throws }.
told-tie = Égalité, on relance : { $throws }.
told-starts = { $player } commence.
a-square = { $square }
    .the = la case { $square }
a-board = Le plateau
card-back = une carte cachée
report-playable = Jouable : { $squares } cases et { $edges } arêtes. Chaque départ mène à une arrivée de sa couleur, sans impasse.
report-colour = { $player } : { $steps } pas de ses départs à l’arrivée la plus proche ; ses arrivées sont { $more } pas plus loin. Ses abris : { $safe }.
report-none = aucun
semicolon = { "\u00A0" };{ " " }
