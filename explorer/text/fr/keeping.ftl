work-kept = Ce navigateur garde votre travail, mais un iPad ou Safari l’oublie après une semaine d’absence. Une partie enregistrée contient son plateau, ses règles et ses joueurs : elle s’ouvre partout.
work-resumed = Votre travail est tel que vous l’avez laissé.
work-blocked = Ce navigateur ne permet pas de conserver votre travail. Téléchargez-le avant de fermer la page.
work-full = Le stockage de ce navigateur est plein : votre travail récent n’est pas conservé. Téléchargez-le avant de fermer la page.
work-unreadable = Une partie du travail conservé par ce navigateur n’a pas pu être ouverte. Elle a été mise de côté.
start-afresh = Repartir de zéro
other-tabs = Travail laissé dans d’autres onglets
dismiss = OK
undo-removed = Retiré.
bring-back = Rétablir
other-lines = Autres suites :
connection-lost = L’explorateur ne répond plus. Nouvel essai en cours…
reload = Recharger la page
bad-long-branches = Une partie enregistrée contient au plus { $n } branches, et { $limit } lancers, tirages et coups à elles toutes. Téléchargez plutôt la position.
lab-continue = Continuer
lab-earlier = Résultats précédents, avec d’autres réglages
lab-played = { $board }, { $n } joueurs ({ $players }), graine { $seed }.
earlier-game = Partie : { $about }.
work-erased = Tout le travail de ce navigateur est effacé.
erase-question = Effacer tout ceci de ce navigateur ? On ne pourra pas revenir en arrière.
erase-nothing = Repartir de zéro ? Seuls votre nom et vos réglages seraient effacés.
erase-all = Tout effacer
erase-levels =
    { $n ->
        [one] un niveau réussi
       *[other] { $n } niveaux réussis
    }
erase-games =
    { $n ->
        [one] une partie
       *[other] { $n } parties
    }
erase-lesson =
    { $n ->
        [one] votre leçon, avec un niveau
       *[other] votre leçon, avec { $n } niveaux
    }
erase-positions =
    { $n ->
        [one] une position préparée
       *[other] { $n } positions préparées
    }
erase-boards =
    { $n ->
        [one] un plateau à vous
       *[other] { $n } plateaux à vous
    }
erase-results =
    { $n ->
        [one] un résultat du labo
       *[other] { $n } résultats du labo
    }
erase-tabs =
    { $n ->
        [one] le travail laissé dans un autre onglet
       *[other] le travail laissé dans { $n } autres onglets
    }
erase-rules = vos variantes
erase-pupils = les noms et les codes de progression des élèves
erase-leaves-class = Cet appareil quittera aussi la classe { $code }. Votre professeur y garde vos résultats.
erase-keeps-class = Cette page n’affichera plus la classe { $code }. La classe et ses résultats restent : rouvrez-la dans Enseigner, Classe.
erase-quizzes =
    { $n ->
        [one] vos réponses à un quiz
       *[other] vos réponses à { $n } quiz
    }
erase-classes =
    { $n ->
        [one] la copie d’une classe
       *[other] les copies de { $n } classes
    }
erase-others =
    { $n ->
        [one] la progression d’un autre élève
       *[other] la progression de { $n } autres élèves
    }
set-aside = Mis de côté
earlier-analysis = Depuis Explorer : { $about }.
