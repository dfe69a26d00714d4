worksheet-title = { $name } : fiche d’exercices
key-title = { $name } : corrigé
card-title = { $name } : les règles
sheet-number = fiche { $seed }
guide-title = Guide de l’enseignant
guide-minutes = Minutes
guide-plan = Une séance de 45 minutes
guide-mistakes = Erreurs à prévoir
guide-before-title = Sur papier
guide-before = Dans Enseigner, Imprimer, téléchargez la carte des règles, un plateau et des fiches ; ouvrez chaque fichier et imprimez-le. Avec une liste de noms, chaque élève a une fiche différente. Les corrigés sont aux dernières pages.
guide-screen-title = À l’écran
guide-screen = Cliquez sur une pièce entourée : ses cases permises s’éclairent, avec le dé ou la carte qui y mène. Cliquez sur une autre case pour lire la règle qui l’interdit. Au clavier, allez au plateau avec Tab, déplacez-vous avec les flèches et appuyez sur Entrée. Chaque couleur a aussi un symbole.
guide-own-title = Votre propre leçon
guide-own = Dans Enseigner, appuyez sur Leçon, puis sur Préparer une position. Placez les pièces, et fixez les dés ou les cartes. Choisissez une question, écrivez une phrase et ajoutez-la à votre leçon. De retour dans Leçon, vérifiez la règle de chaque niveau ; puis essayez la leçon, envoyez-la à la classe, téléchargez-la ou partagez-la.
guide-pupils-title = Sans classe en direct
guide-pupils = Avec un simple vidéoprojecteur, lancez une partie dans Jouer et cochez Mode analyse, puis « Prédire, puis révéler » sous Plus, et cliquez sur la proposition de chaque élève. Pour les devoirs, ou sur le site statique, Enseigner donne un lien vers une étape et vers son quiz. Les élèves vous envoient le code de « Ma progression », qui la rétablit aussi sur n’importe quel ordinateur ; un iPad l’oublie après une semaine d’absence. Hors d’une classe en direct, Enseigner, Classe lit les codes dans des messages ou le CSV d’un formulaire. Un code ne protège pas de la triche.
guide-further-title = Pour un cours de mathématiques
guide-further = Explorer donne des fractions exactes pour toute position, et un labo qui simule des milliers de parties. Demandez d’abord un pronostic : quel lancer offre le plus de coups ? Le premier joueur est-il avantagé ?
card-all-rules = Toutes les règles
card-sends-back = Retour au départ.
card-again = ✓ Relancez.
card-not-again = ✗ Au suivant.
kit-title = { $name } : un jeu pour la table
kit-page = { $name } : plateau, partie { $n } sur { $total }
kit-counters = Jetons, dont un de rechange par couleur
kit-steps =
    Imprimez au recto, sur papier A4 ou Lettre, à 100 %. Le trait ci-dessous doit mesurer 10 cm.
    Découpez le plateau le long des pointillés, et scotchez ses parties au dos, comme sur ce plan.
    Collez les jetons sur du carton, et découpez-les. Tout jeton de 20 mm convient.
    Apportez { $kind ->
        [cards] les jeux de cartes que demandent les règles
       *[dice] les dés
    }. La carte des règles occupe les deux dernières pages.
