at-line = ligne { $n }
at-field = champ « { $name } »
bad-at = { $place } : { $cause }
bad-word = « { $value } » est inconnu. Vouliez-vous dire « { $nearest } » ? Les choix sont : { $known }.
bad-key = « { $value } » n’est pas une clé connue. Vouliez-vous dire « { $nearest } » ?
bad-setting = Écrivez ce réglage sous la forme « { $value }: valeur ».
bad-ambiguous = « { $value } » peut désigner deux couleurs ({ $meanings }). Écrivez le nom en entier.
bad-flag = « { $value } » devrait être oui ou non.
bad-number = « { $value } » devrait être un nombre entier de { $low } à { $high }.
bad-not-text = « { $value } » devrait être du texte.
bad-not-list = « { $value } » devrait être une liste.
bad-not-object = « { $value } » devrait être un objet JSON, entre accolades.
bad-long-text = Ce texte dépasse la limite de { $limit } caractères.
bad-long-list = Cette liste dépasse la limite de { $limit } éléments.
bad-long-number = Un nombre a ici trop de chiffres.
bad-long-game = La partie a atteint la limite de { $limit } lancers, pioches et coups.
bad-twice = « { $value } » apparaît deux fois. N’en gardez qu’un.
bad-missing = Cette information manque.
bad-version = Ceci est en version { $found }, et ce logiciel lit jusqu’à la version { $latest }. Mettez Rules Explorer à jour.
bad-many-lines = Le fichier a plus de { $limit } lignes.
bad-big-file = Le fichier dépasse la limite de { $limit } Mo.
bad-big-code = Une fois décompressé, le code dépasse la limite de { $limit } Mo.
bad-workbook = Ceci est un classeur ou une archive. Enregistrez la feuille en CSV et ouvrez ce fichier.
bad-binary = Ceci n’est pas un fichier texte.
bad-xml = Ceci ressemble à du XML ou du GraphML, réservé à l’export. Ouvrez un fichier de plateau, une grille CSV ou du JSON nœuds-liens.
bad-empty = Il n’y a rien à lire.
bad-read = Impossible de lire { $name } : { $cause }.
bad-write = Impossible d’écrire { $name } : { $cause }.
bad-nesting = Les crochets sont imbriqués sur plus de { $limit } niveaux.
bad-json = Ceci n’est pas du JSON valide ({ $cause }).
bad-several = Autre chose suit la première valeur JSON, alors qu’une seule est attendue.
bad-not-a-code = Ceci n’est ni un de nos fichiers ni un code de partage, qui commence par RX1-.
bad-damaged-code = Ce code est abîmé ou incomplet. Copiez-le à nouveau, en entier.
bad-not-a-game = Ceci n’est ni une partie ni une position enregistrée.
bad-event = Ce lancer, cette pioche ou ce coup est abîmé.
bad-illegal-event = Ce coup enregistré enfreint la règle { $rule }.
bad-other-game = Ceci appartient à l’autre jeu.
bad-square = Il n’y a pas de case « { $value } » sur ce plateau.
bad-players = Ce jeu se joue ici de 2 à { $most } joueurs, et non { $n } ({ $rule }).
bad-no-seat = Ce plateau n’a pas de cases de départ pour { $player }.
bad-not-playing = { $player } ne fait pas partie des joueurs.
bad-no-teams = Ce jeu ne se joue pas en équipes.
bad-teams = Les équipes réunissent tous les joueurs, sont de même taille, d’au moins deux, et assises en alternance (P1).
bad-piece-count =
    { $player } a { $n ->
        [one] { $n } pièce
       *[other] { $n } pièces
    } et devrait en avoir { $wanted }.
bad-shared = Deux pièces occupent { $square }, qui n’en reçoit qu’une.
bad-foreign = { $player } ne peut pas occuper { $square }, case réservée à { $other_player }.
bad-stranded = Les pions de { $player } dans une voie n’ont pas chacun une case d’arrivée libre devant eux ou à côté (S19).
bad-roll = Un lancer compte deux dés, par exemple [3, 1], et non « { $value } ».
bad-die = Un dé marque de 1 à 6, et non { $value }.
bad-no-cards = Ce jeu n’a pas de cartes.
bad-no-chance = Indiquez un lancer, une carte ou une main à jouer.
bad-card-and-hand = Indiquez « card » ou « hand », pas les deux.
bad-empty-hand = Le joueur doit avoir au moins une carte.
bad-many-cards = Il y a ici { $n } fois { $the_card }, et les jeux de cartes n’en ont que { $limit }.
bad-few-cards = Les jeux comptent { $n } cartes, trop peu pour ces mains et une pioche. Ajoutez un jeu ou réduisez les mains.
bad-all-in-hands = Tous les exemplaires de cette carte ({ $the_card }) sont déjà en main.
bad-discard = Indiquez la carte de la main à défausser.
bad-action = « { $value } » n’est pas une action. Écrivez sortir, avancer N, reculer N, partager N, opposer N, sauter ou échanger.
bad-no-release = Personne ne pourrait finir : aucune carte ne sort une bille. Donnez « sortir » à une carte, ou autorisez la sortie libre.
bad-no-way-home = Personne ne pourrait finir : aucune suite de ces cartes n’amène une bille au trou { $square }. Ajoutez une carte comme « avancer 1 ».
bad-off-side = Ce trou n’est pas sur le côté : choisissez de 0 à { $last }.
bad-edited-track = Ce graphe n’est pas la piste que décrivent ses trous, son entrée, sa sortie et ses billes. Modifiez plutôt ces nombres dans un fichier de plateau.
bad-undirected = Le graphe doit être orienté.
bad-no-picture = Ce plateau est un graphe libre, sans dessin en lettres. Utilisez JSON ou GraphML.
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
bad-row-order = La rangée d’arrivée va en haut et celle de départ en bas, avec le terrain entre les deux.
bad-gate = La porte tient sur une rangée, avec deux étoiles côte à côte et des points ailleurs.
bad-many-squares = Le plateau a { $n } cases, au-delà de la limite de { $limit }.
bad-many-pawns = { $player } a plus de { $limit } cases de départ. Retirez-en.
bad-few-colours = Au moins deux couleurs doivent avoir des cases de départ. Peignez-en sur la rangée de départ.
bad-unmatched =
    { $player } a { $starts ->
        [one] { $starts } case
       *[other] { $starts } cases
    } de départ et { $finishes ->
        [one] { $finishes } case
       *[other] { $finishes } cases
    } d’arrivée. Ajoutez ce qui manque, ou retirez-en une comme { $square }.
bad-edge = L’arête de { $square } à { $target } quitte une case d’arrivée ou entre dans une case de départ. Retirez-la.
bad-loop = Une boucle passe par { $square }. Retirez une de ses arêtes : seule une arête latérale peut avoir un retour.
bad-no-gate = Aucune case de départ ne mène à la porte. Mettez des cases sous la porte, ou déplacez-la.
bad-shortcut = Depuis { $square }, un pion peut arriver sans passer la porte. Retirez l’arête qui la contourne.
bad-cut-finish = Aucun départ ne mène à { $square }. Reliez cette case à une voie, ou retirez-la.
bad-cut-start = Depuis la case de départ { $square }, aucun chemin ne mène à une arrivée. Mettez une case au-dessus, ou retirez-la.
bad-dead-end = La case { $square } est une impasse. Ajoutez une case qui la prolonge, ou retirez-la.
bad-cut-off = Depuis { $square }, { $player } ne peut pas atteindre toutes ses cases d’arrivée. Reliez cette case à la porte qui y mène, ou retirez-la.
bad-dense = Depuis { $square }, un seul dé atteint plus de { $limit } cases. Retirez des arêtes.
bad-big-ending = Cette finale compte plus de { $limit } positions, trop pour une résolution exacte. Essayez avec moins de pions en jeu, ou le mini-plateau.
bad-not-ending = La résolution exacte porte sur le Sniggle à deux joueurs, entre deux tours.
bad-strategies = Indiquez une stratégie, ou une par joueur.
bad-level-over = Cette partie est déjà gagnée : il n’y a rien à demander.
bad-level-source = Choisissez la pièce sur laquelle porte la question.
bad-level-target = Placez l’étoile sur une case.
bad-level-unsolvable = Aucun tour permis n’atteint ce but. Changez la position, les dés ou les cartes.
bad-level-legal = Ce coup est permis : aucune règle ne l’interdit.
bad-level-count = Une leçon compte de 1 à { $limit } niveaux.
bad-no-exercise = Aucune position où { $rule } décide n’a été trouvée, avec ce plateau et ces options.
bad-not-progress = Il n’y a pas ici de code de progression : un tel code commence par RP1-.
bad-address = « { $value } » n’est pas une adresse web. Elle devrait commencer par https://.
bad-repository = « { $value } » ne désigne pas un dépôt, comme https://github.com/compte/nom.
bad-no-address = Pour faire un lien, indiquez l’adresse du site, du hub ou du dépôt.
bad-no-remote = Aucun dépôt distant git ne donne l’adresse. Indiquez --repo, --hub ou --site.
bad-long-link = Le lien dépasserait { $limit } caractères. Partagez plutôt le code ou le fichier.
bad-coordinate = « { $value } » devrait être un nombre JSON, sans guillemets, ne dépassant pas { $limit }.
