no-over = La partie est finie.
no-empty = Il n’y a rien sur { $the_square } : choisissez un pion à déplacer.
no-finish-turn = Terminez d’abord ce tour, ou annulez-le.
no-not-yours = C’est au tour de { $other_player }, qui ne peut pas déplacer { $piece }.
no-must-move = Un coup est possible : on ne peut pas passer son tour.
no-no-route = Depuis { $the_source }, aucun chemin de cette longueur n’atteint { $the_square }.
