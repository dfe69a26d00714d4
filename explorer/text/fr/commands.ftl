answer-hand =
    { $n ->
        [0] Aucune carte n’est jouable.
       *[other] Jouable : { $cards }.
    } { $discard ->
        [1] Le joueur peut se défausser.
       *[0] Le joueur doit jouer.
    }
answer-outcomes =
    { $n ->
        [0] { $player } n’a aucun coup permis.
        [one] { $player } peut obtenir une seule position :
       *[other] { $player } peut obtenir { $n } positions distinctes :
    }
assumes-intervals = Estimations sur les parties terminées, avec des intervalles de confiance à 95 %.
app-running = Rules Explorer est à l’adresse { $address } (Ctrl-C pour l’arrêter).
room-full = Toutes les places sont prises. Réessayez dans quelques minutes.
site-built = Le site est dans { $name }. Déposez ce dossier sur n’importe quel serveur web.
notebooks-copied =
    { $n ->
        [one] { $n } carnet copié
       *[other] { $n } carnets copiés
    } dans { $name }.
loading = Chargement. La première visite prend jusqu’à une minute.
loading-slow = C’est long. Vérifiez la connexion, ou essayez une version récente de Chrome, Edge, Firefox ou Safari.
loading-type = Le site ne peut pas démarrer : son serveur web doit envoyer { $name } avec le type { $kind }. Prévenez la personne qui s’en occupe.
loading-missing = Le site ne peut pas démarrer : son serveur web ne fournit pas { $name }. Prévenez la personne qui s’en occupe.
loading-file = Ce site doit être ouvert depuis un serveur web, et non comme un fichier.
bad-port = Impossible d’écouter sur le port { $port } : { $cause }. Choisissez-en un autre avec --port.
bad-site-npm = Le moteur Pyodide est récupéré avec npm, qui manque ou a échoué. Installez Node.js, ou indiquez avec --pyodide l’archive de { $name }.
bad-site-pyodide = Ceci n’est pas l’archive de { $name }.
bad-site-folder = { $name } n’est pas vide, et n’est pas un site construit ici. Choisissez un nouveau dossier.
bad-site-build = Une étape de la construction a échoué : { $cause }
bad-site-package = Construire le site demande { $name }, qui manque. Réinstallez Rules Explorer.
