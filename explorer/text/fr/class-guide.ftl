class-guide-title = Une classe en direct
class-guide-setup-title = Installer, une seule fois
class-guide-setup =
    Installez Python 3.11 ou plus récent, depuis python.org, sur l’ordinateur relié au vidéoprojecteur.
    Téléchargez Rules Explorer, décompressez-le, et ouvrez un terminal dans son dossier.
    Tapez `python3 run.py app --lang fr` (sous Windows, `py run.py app --lang fr`). La première fois, il faut Internet et quelques minutes ; ensuite, ni l’un ni l’autre.
    Votre navigateur s’ouvre par le lien de l’enseignant. Ce lien est votre clé, et il est aussi écrit dans le terminal : laissez le terminal ouvert, sans le projeter.
    Dans Enseigner, appuyez sur Lancer une classe, et essayez le code sur l’appareil d’un élève, sur le même réseau. Si l’ordinateur demande si Python peut accepter des connexions, répondez oui. Certains réseaux scolaires isolent les appareils : passez alors par Binder.
class-guide-binder-title = Sans rien installer
class-guide-binder = Ouvrez le lien Binder ou JupyterHub du projet, puis Enseigner, Lancer une classe. Ne donnez aux élèves que le code QR ou l’adresse de cette page. Sur Binder, leurs noms et leurs réponses passent par ce service : utilisez des prénoms ou des pseudos. Il ferme la session après environ six heures, une heure de calcul, ou dix minutes sans page ouverte, et ne garde rien : exportez la classe avant de partir. Cela n’a pas été essayé sur le service public Binder.
class-guide-run-title = Pendant la séance
class-guide-run =
    Inviter : projetez le code. Les élèves entrent avec un prénom ou un pseudo. Verrouillez la classe quand tous sont là.
    Envoyer à tous : une étape d’un cours, ou votre propre leçon. Depuis tout plateau, Envoyer cette position.
    Progression : une ligne par élève, avec ✓ pour juste du premier coup, (✓) après une aide, et du rouge là où il bloque. Masquez les noms avant de la projeter. Cliquez sur un nom pour voir le plateau de l’élève, le renommer ou le retirer. Mettez en pause pour avoir l’attention de tous.
    Interroger la classe : depuis tout plateau, choisissez une question. Les réponses s’accumulent sans être vues. Montrez les réponses, laissez débattre, puis montrez la solution. Cliquez sur une erreur fréquente pour lire la règle qui l’interdit.
    Quiz : chaque élève a ses propres questions, avec un seul essai. Il indique la règle à revoir, et envoie un entraînement dessus.
    Tables : Former les tables, ou Inviter par un lien. Chacun ne voit que ses cartes, et vous n’en voyez aucune. Cliquez sur une table pour la suivre, ou pour confier une place à l’ordinateur.
    Exporter, terminer : Exporter en CSV, puis Terminer la séance. La fois suivante, appuyez sur Rouvrir : le code est le même.
class-guide-trouble-title = En cas d’incident
class-guide-trouble = Après un rechargement ou une mise en veille, l’élève retrouve sa place. Sur un autre appareil, ou un iPad après une semaine d’absence, il tape le même nom et reçoit un numéro, que vous voyez aussi : appuyez sur Faire entrer. Si votre ordinateur s’arrête, retapez la commande ; les pages reviennent seules, avec toutes les réponses envoyées.
class-guide-kept-title = Ce qui est conservé, et où
class-guide-kept = Les noms tels qu’ils sont tapés, les niveaux essayés et réussis, les règles manquées, les réponses à vos questions et les coups joués aux tables, avec vos leçons et vos questions. Aucun compte, aucune adresse, aucun horaire n’est gardé pour un élève. Sur votre ordinateur, rien ne part vers un autre service : tout est dans le fichier `classes.sqlite`, dans votre dossier `~/.local/share/rules-explorer` sous Linux, `~/Library/Application Support/rules-explorer` sous macOS, ou `%LOCALAPPDATA%\rules-explorer` sous Windows. Pour le sauvegarder, arrêtez l’application et copiez ce fichier. Supprimer, dans la liste des classes, efface une classe définitivement, et Retirer de la classe efface un élève. Dans la salle, la connexion n’est pas chiffrée : préférez les prénoms ou les pseudos.
