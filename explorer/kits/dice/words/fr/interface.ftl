receive = Lancer les dés
skip = Passer le tour
by-hand =
    { $n ->
        [0] Dé
        [1] Premier dé
        [2] Second dé
       *[other] Dé { $n }
    }
prompt-first = Choisissez une pièce entourée, puis une case éclairée. Cliquez ailleurs pour savoir pourquoi c’est interdit.
prompt-stuck = Aucun coup n’est permis : le tour est perdu. Cliquez sur une case pour savoir pourquoi.
lost = Risque de perdre son tour : { $chance }
assumes-reach = Exact, pour un nouveau lancer non truqué, avec n’importe quel coup d’un tour permis.
assumes-threat = Exact, pour un lancer de chaque adversaire compté, depuis cette position même. C’est la probabilité qu’une prise soit possible, non qu’elle soit choisie. Le lancer supplémentaire d’un double n’est pas compté.
choose-by-hand = Choisir les dés
