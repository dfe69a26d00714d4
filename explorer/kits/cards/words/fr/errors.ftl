bad-card-and-hand = Indiquez « card » ou « hand », pas les deux.
bad-empty-hand = Le joueur doit avoir au moins une carte.
bad-many-cards = Il y a ici { $n } fois { $the_card }, et les jeux de cartes n’en ont que { $limit }.
bad-few-cards = Les jeux comptent { $n } cartes, trop peu pour ces mains et une pioche. Ajoutez un jeu ou réduisez les mains.
bad-no-jokers = Ces règles n’ont pas de jokers.
bad-all-in-hands = Tous les exemplaires de cette carte ({ $the_card }) sont déjà en main.
bad-discard = Indiquez la carte de la main à défausser.
