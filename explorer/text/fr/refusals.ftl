no-over = La partie est finie.
no-empty = Il n’y a rien sur { $square } : choisissez un pion à déplacer.
no-finish-turn = Terminez d’abord ce tour, ou annulez-le.
no-not-yours = C’est à { $other_player } de jouer, qui ne peut pas déplacer { $piece }.
no-must-move = Un coup est possible : on ne peut pas passer son tour.
no-no-route = Aucun chemin de cette longueur ne mène de { $source } à { $square }.
