class-guide-title = Une classe en direct
class-guide-setup-title = Installer, une seule fois
class-guide-setup =
    Installez Python 3.11 ou plus récent sur l’ordinateur du vidéoprojecteur.
    Téléchargez Rules Explorer, décompressez-le, et ouvrez un terminal dans son dossier.
    Tapez `python3 run.py app --lang fr` (sous Windows, `py run.py app --lang fr`). La première fois, il faut Internet.
    Le navigateur s’ouvre par le lien de l’enseignant, qui est votre clé. Laissez le terminal ouvert, sans le projeter.
    Dans Enseigner, lancez une classe, et essayez son code sur l’appareil d’un élève. Si on vous le demande, laissez Python accepter des connexions.
class-guide-binder-title = Sans rien installer
class-guide-binder = Ouvrez le lien Binder ou JupyterHub du projet, puis Enseigner. Cela sert aussi quand le réseau isole les appareils. Sur Binder, les élèves choisissent un nom inventé, et terminer la séance enregistre une sauvegarde à rouvrir. Le Binder public reste non testé.
class-guide-run-title = Pendant la séance
class-guide-run =
    Séance : suivez les étapes de la semaine.
    Inviter : projetez le code. Dès la deuxième semaine, les élèves touchent leur nom ; un nouvel appareil attend votre accord. Cliquez sur un nom pour corriger une erreur, renommer ou retirer.
    Progression : les compétences de chacun, et qui bloque. Les noms s’affichent sur demande. Cliquez sur une ligne pour voir le plateau de l’élève.
    Explorer : depuis tout plateau, Interroger la classe. Montrez les réponses, laissez débattre, puis montrez la solution.
    Quiz : vérifiez ses compétences, et envoyez-le. Envoyez ensuite des exercices sur celle à revoir.
    Tables : Ronde suivante forme les paires du championnat. Sur papier, touchez le gagnant.
    Terminer : gardez les résultats ou une sauvegarde, puis Terminer la séance.
class-guide-trouble-title = En cas d’incident
class-guide-trouble = Si votre ordinateur s’arrête, retapez la commande : les pages reviennent seules.
class-guide-kept-title = Ce qui est conservé, et où
class-guide-kept = Les noms, les réponses et les parties, dans `classes.sqlite`, sur votre seul ordinateur : dans `~/.local/share/rules-explorer` sous Linux, `~/Library/Application Support/rules-explorer` sous macOS, ou `%LOCALAPPDATA%\rules-explorer` sous Windows. Sa copie sauvegarde toutes les classes. Chaque appareil garde aussi la progression de ses élèves. Dans la salle, la connexion n’est pas chiffrée : les élèves ne donnent qu’un prénom.
