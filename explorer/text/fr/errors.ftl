at-line = ligne { $n }
at-field = champ « { $name } »
bad-at = { $place } : { $cause }
bad-word =
    « { $value } » est inconnu. { $near ->
        [yes] Vouliez-vous dire « { $nearest } » ? Les choix sont
       *[no] Les choix sont
    } : { $known }.
bad-key =
    « { $value } » n’est pas une clé connue. { $near ->
        [yes] Vouliez-vous dire « { $nearest } » ?
       *[no] Les clés sont : { $known }.
    }
bad-setting = Écrivez ce réglage sous la forme « { $value }: valeur ».
bad-colour = « { $value } » n’est pas une couleur. Les choix sont : rouge, bleu, jaune, vert, orange, violet, marron, rose.
bad-ambiguous = « { $value } » peut désigner deux couleurs ({ $meanings }). Écrivez le nom en entier.
bad-flag = « { $value } » devrait être oui ou non.
bad-number = « { $value } » devrait être un nombre entier de { $low } à { $high }.
bad-seed = « { $value } » devrait être un nombre entier positif ou nul, de 18 chiffres au plus.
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
bad-workbook = Ceci est une archive, ou un classeur illisible. Enregistrez la feuille en .xlsx ou en CSV UTF-8, sans mot de passe, et ouvrez ce fichier.
bad-binary = Ceci n’est pas un fichier texte.
bad-xml = Ceci ressemble à du XML ou du GraphML, réservé à l’export. Ouvrez un fichier de plateau, une grille CSV ou du JSON nœuds-liens.
bad-empty = Il n’y a rien à lire.
bad-read = Impossible de lire { $name } : { $cause }.
bad-write = Impossible d’écrire { $name } : { $cause }.
bad-nesting = Les crochets sont imbriqués sur plus de { $limit } niveaux.
bad-json = Ceci n’est pas du JSON valide ({ $cause }).
bad-several = Autre chose suit la première valeur JSON, alors qu’une seule est attendue.
bad-not-a-path = « { $value } » devrait être le chemin d’un fichier.
bad-other-position = Cette fin de partie a été résolue pour une autre position, dont celle-ci ne découle pas.
bad-wrong-game =
    { $function ->
        [yes] « { $value } » est une fonction, pas une partie. Appelez-la : { $value }().
       *[no] « { $value } » n’est pas une partie. La partie est le premier argument.
    }
bad-not-a-code = Ceci n’est ni un de nos fichiers ni un code de partage, qui commence par RX1-.
bad-damaged-code = Ce code est abîmé ou incomplet. Copiez-le à nouveau, en entier.
bad-not-a-game = Ceci n’est ni une partie ni une position enregistrée.
bad-event = Ce lancer, cette pioche ou ce coup est abîmé.
bad-illegal-event = Ce coup enregistré enfreint la règle { $rule }.
bad-other-game = Ceci appartient à un autre jeu.
bad-square = Il n’y a pas de case « { $value } » sur ce plateau.
bad-players = Ce jeu se joue ici de 2 à { $most } joueurs, et non { $n } ({ $rule }).
bad-no-piece = Aucune pièce ne se trouve sur « { $value } ».
bad-no-seat = Ce plateau n’a pas de cases de départ pour { $player }.
bad-not-playing = { $player } ne fait pas partie des joueurs.
bad-no-teams = Ce jeu ne se joue pas en équipes.
bad-teams = Les équipes réunissent tous les joueurs, sont de même taille, d’au moins deux, et assises en alternance ({ $rule }).
bad-piece-count =
    { $player } a { $n ->
        [one] { $n } pièce
       *[other] { $n } pièces
    } et devrait en avoir { $wanted }.
bad-shared = Deux pièces occupent { $the_square }, qui n’en reçoit qu’une.
bad-foreign = { $player } ne peut pas occuper { $the_square }, qui appartient à { $other_player }.
bad-no-chance = Indiquez un lancer, une carte ou une main à jouer.
bad-undirected = Le graphe doit être orienté.
bad-no-picture = Ce plateau est un graphe libre, sans dessin en lettres. Utilisez JSON ou GraphML.
bad-many-squares = Le plateau a { $n } cases, au-delà de la limite de { $limit }.
bad-few-colours = Au moins deux couleurs doivent avoir des cases de départ. Peignez-en sur la rangée de départ.
bad-cut-finish = Aucun départ ne permet d’atteindre { $the_square }. Reliez cette case à une voie, ou retirez-la.
bad-cut-start = Depuis ce départ ({ $square }), aucun chemin ne mène à une arrivée. Mettez une case au-dessus, ou retirez-la.
bad-big-ending = Cette finale compte plus de { $limit } positions, trop pour une résolution exacte. Réessayez avec moins de pions en jeu, ou plus près de l’arrivée.
bad-not-ending = La résolution exacte porte sur un jeu de dés à deux joueurs, entre deux tours.
bad-strategies = Indiquez une stratégie, ou une par joueur.
bad-level-over = Cette partie est déjà gagnée : il n’y a rien à demander.
bad-level-source = Choisissez la pièce sur laquelle porte la question.
bad-level-target = Placez l’étoile sur une case.
bad-level-unsolvable = Aucun tour permis n’atteint ce but. Changez la position, les dés ou les cartes.
bad-level-legal = Ce coup est permis : aucune règle ne l’interdit.
bad-level-count = Une leçon compte de 1 à { $limit } niveaux.
bad-no-exercise = Aucune position où { $rule } décide n’a été trouvée, avec ce plateau et ces options.
bad-not-progress = Il n’y a pas de code de progression ici : un code commence par RP1-, RP2- ou RP3-.
bad-many-pupils = Une classe compte au plus { $limit } élèves.
bad-address = « { $value } » n’est pas une adresse web. Elle devrait commencer par https://.
bad-repository = « { $value } » ne désigne pas un dépôt, comme https://github.com/compte/nom.
bad-badge = Un badge accompagne un lien Binder : retirez --hub et --site.
bad-no-address = Pour faire un lien, indiquez l’adresse du site, du hub ou du dépôt.
bad-no-remote = Aucun dépôt distant git ne donne l’adresse. Indiquez --repo, --hub ou --site.
bad-long-link = Le lien dépasserait { $limit } caractères. Partagez plutôt le code ou le fichier.
bad-coordinate = « { $value } » devrait être un nombre JSON, sans guillemets, ne dépassant pas { $limit }.
bad-game-name = « { $value } » ne convient pas comme nom de jeu. Prenez au plus 30 minuscules, chiffres et _, en commençant par une lettre.
bad-game-taken = « { $value } » est le nom de l’un de nos jeux. Choisissez-en un autre.
bad-law-answer = Un contrôle de la règle { $rule } a renvoyé { $value }. Renvoyez No("raison") pour interdire le coup, et rien pour le permettre.
bad-game-laws = Aucune règle de ce jeu n’a de méthode « { $value } », et il en faut une.
bad-game-words = Il manque ces clés aux fichiers .ftl de { $name } : { $value }.
bad-no-reader = Le jeu « { $value } » n’a qu’un plateau, et n’ouvre aucun fichier de plateau.
bad-no-course = Ce jeu n’a pas de cours.
bad-game-board = Ce jeu ne lit pas de fichiers de plateau : donnez son graphe plutôt qu’un nom.
bad-level-mid-turn = Un niveau commence par un tour entier, et celui-ci est à moitié joué. Choisissez à nouveau les dés ou la carte.
bad-big-workbook = Décompressé, le classeur dépasse la limite de { $limit } Mo. Enregistrez la feuille seule.
bad-encoding = Les accents sont illisibles : l’encodage du fichier n’est ni UTF-8 ni Windows-1252, comme avec « CSV (Macintosh) » et « CSV (MS-DOS) ». Enregistrez-le en CSV UTF-8 ou en .xlsx, et ouvrez ce fichier.
pupils-left-out =
    { $n ->
        [one] Pas de fiche pour { $names }, qui ne semble pas être un élève.
       *[other] Pas de fiche pour { $names }, qui ne semblent pas être des élèves.
    }
