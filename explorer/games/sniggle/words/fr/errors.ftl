bad-stranded = Les pions de { $player } dans une voie n’ont pas chacun une case d’arrivée libre devant eux ou à côté (S19).
bad-cell = « { $value } » n’est pas une case. Écrivez une couleur, un point pour blanc, ou x pour aucune case.
bad-columns = Un plateau a de 2 à { $limit } colonnes, et non { $n }.
bad-rows = Un plateau a au plus { $limit } rangées.
bad-ragged =
    Cette rangée a { $n ->
        [one] { $n } case
       *[other] { $n } cases
    } et les autres en ont { $wanted }. Écrivez x là où il n’y a pas de case.
bad-no-grid = Aucune grille trouvée. Il faut une rangée d’arrivée, au moins une rangée de terrain et une rangée de départ, avec des espaces entre les cases.
bad-blank-row = Cette rangée vide peut être des cases blanches ou un simple espace. Mettez-y un point, ou supprimez-la.
bad-row-numbers = Les rangées portent les numéros { $labels }. Numérotez-les de { $top } en haut à 2 juste au-dessus du départ, ou retirez les numéros.
bad-no-spaces = Mettez des espaces entre les cases de la rangée « { $value } ».
bad-row-order = La rangée d’arrivée va en haut et celle de départ en bas, avec le terrain entre les deux.
bad-gate = La porte tient sur une rangée, avec deux étoiles côte à côte et des points ailleurs.
bad-many-pawns = { $player } a plus de { $limit } cases de départ. Retirez-en.
bad-unmatched =
    { $player } a { $starts ->
        [one] { $starts } case
       *[other] { $starts } cases
    } de départ et { $finishes ->
        [one] { $finishes } case
       *[other] { $finishes } cases
    } d’arrivée. Ajoutez ce qui manque, ou retirez-en une, par exemple { $the_square }.
bad-edge = L’arête ({ $square } → { $target }) quitte une case d’arrivée ou entre dans une case de départ. Retirez-la.
bad-loop = Une boucle passe par { $the_square }. Retirez une de ses arêtes : seule une arête latérale peut avoir un retour.
bad-no-gate = Aucune case de départ ne mène à la porte. Mettez des cases sous la porte, ou déplacez-la.
bad-shortcut = Depuis { $the_square }, un pion peut arriver sans passer la porte. Retirez l’arête qui la contourne.
bad-dead-end = Aucun pas ne quitte { $the_square } : c’est une impasse. Ajoutez une case qui la prolonge, ou retirez-la.
bad-cut-off = Depuis { $the_square }, { $player } ne peut pas atteindre toutes ses cases d’arrivée. Reliez cette case à la porte qui y mène, ou retirez-la.
bad-dense = Depuis { $the_square }, un seul dé atteint plus de { $limit } cases. Retirez des arêtes.
left-out-S5 = Retirer S5 ne change aucun coup : d’après S4 et S7, le dernier pion prend déjà un seul dé.
left-out-S7 = Sans S7, on joue encore un dé quand on ne peut pas jouer les deux : S13 interdit de passer s’il reste un coup. Seule l’option lone_die disparaît.
left-out-S9 = Sans S9, un pion sur lequel on se pose repart quand même : le moteur ne laisse qu’une pièce par case. Pour l’interdire, donnez à S9 un check_landing.
left-out-S13 = Retirer S13 ne change aucun coup : sans règle à ce sujet, le moteur ne laisse passer qu’un joueur bloqué. Pour en permettre plus, donnez à S13 un check_pass.
left-out-S14 = Retirer S14 ne change aucun coup : les arêtes du plateau ne vont qu’en avant et de côté, et cette règle l’explique. Changez plutôt le plateau.
left-out-S16 = Retirer S16 ne change aucun coup : les arêtes du plateau passent toutes par SNIGGLE, et cette règle l’explique. Changez plutôt le plateau.
left-out-S17 = Retirer S17 ne change aucun coup : le plateau n’a pas d’arête entre ses voies, et cette règle l’explique. Changez plutôt le plateau.
left-out-S20 = Sans S20, un pion renvoyé repart quand même, car le moteur ne laisse qu’une pièce par case. Seul le choix de sa case de départ change.
