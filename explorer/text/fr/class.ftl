section-join = Rejoindre une classe
section-join-about = Avec le code que montre votre professeur.
section-class = Lancer une classe
section-class-about = Les élèves entrent avec un code, et vous les voyez réfléchir.
page-join = Rejoindre une classe
page-table = Ma table
my-class = Ma classe
cancel = Annuler
class-code = Code de la classe
your-name = Prénom ou pseudo
join = Entrer
join-about = Votre professeur verra ce nom et vos réponses. Rien d’autre n’est conservé.
place-lost = Cet appareil n’a pas de place dans la classe. Dites qui vous êtes, ou demandez à votre professeur.
request-number = Votre numéro est le { $n }
request-about = Votre professeur va vous faire entrer sous le nom « { $name } ». Donnez-lui ce numéro.
hello = Bonjour, { $name } !
class-wait = Vous êtes dans la classe. Ce que votre professeur envoie s’ouvrira tout seul.
class-over = La séance est terminée. Votre place est gardée pour la prochaine fois.
paused = Regardez votre professeur
paused-about = Votre travail est gardé, et revient dans un instant.
no-class-here = Une classe en direct demande un serveur, et cette page n’en a pas. Le professeur en lance un avec « python3 run.py app », ou depuis un lien Binder. Les codes de progression marchent partout.
answer-sent = Envoyé. Vous pouvez encore changer de réponse.
send-answer = Envoyer
send-marks =
    { $n ->
        [0] Envoyer : aucune case
        [one] Envoyer cette case
       *[other] Envoyer ces { $n } cases
    }
look-up = Les réponses de la classe sont sur l’écran du professeur.
ask-class = Interroger la classe
ask-mark = Où peut aller la pièce entourée ?
ask-judge = Ce coup est-il permis ?
ask-rule = Quelle règle l’interdit ?
ask-chance = Quelle est la probabilité ?
chance-of = Pour une probabilité, l’événement
compose-about = Avant, si vous voulez, cliquez sur une autre pièce pour l’entourer, ou sur une case pour y mettre l’étoile. Sans étoile, une case est choisie pour vous.
nothing-asked = Aucune question n’est en cours.
back-to-question = Revenir à la question
poll-open = Montrer les réponses
poll-tallied = Montrer la solution
poll-revealed = Terminer
poll-drop = Retirer la question
answered-count = Réponses : { $n } sur { $total }
right-count = Justes : { $n } sur { $total }
tally-count = Choisie { $n } fois
click-tally = Cliquez sur une case pour voir quelle règle la permet ou l’interdit.
unguess = Retirer la dernière proposition
prompt-guesses =
    { $n ->
        [0] Cliquez sur chaque case proposée, une fois par voix.
        [one] Une proposition pour l’instant. Cliquez sur la suivante.
       *[other] { $n } propositions pour l’instant. Cliquez sur la suivante.
    }
no-table = Vous n’êtes à aucune table.
your-turn = À vous !
you-are = Vous jouez
seat-computer = Ordinateur
seat-free = Place libre
seat-pupil = Un élève
seat-here = { $name }
seat-away = { $name } (hors ligne)
seat-kept = Ordinateur, pour { $name }
leave-seat = Laisser l’ordinateur jouer pour moi
take-seat = Reprendre ma place
to-computer = Confier à l’ordinateur
to-pupil = Rendre sa place
to-free = Libérer la place
table-number = Table { $n }
turn-number = Tour { $n }
table-size = Joueurs par table
pair-class = Former les tables
tables-about = Hors championnat, les tables jouent à la partie que vous avez dans Jouer, avec son plateau, ses règles et ses équipes.
clear-tables = Fermer toutes les tables
clear-tables-sure = Leurs parties s’arrêteront, sans retour possible.
back-to-class = ‹ La classe
nobody-watched = Choisissez un élève ou une table sur la page de la classe.
away = Hors ligne
mistake-count =
    { $n ->
        [one] Une erreur ici.
       *[other] { $n } erreurs ici.
    }
new-name = Nouveau nom
rename = Renommer
remove-pupil = Retirer de la classe
remove-pupil-sure = Le nom et les réponses de cet élève seront effacés, sans retour possible.
remove-for-good = Oui, définitivement
keep-it = Non, garder
nobody-yet = Personne n’est encore entré. Montrez le code, sous Inviter.
stuck-now = En difficulté
nobody = Personne
view-invite = Inviter
view-grid = Progression
view-tables = Tables
view-manage = Terminer
send-what = Leçon à envoyer
send-all = Envoyer à tous
send-position = Envoyer cette position
pause-all = Mettre en pause
carry-on = En pause : reprendre
hide-names = Masquer les noms
here-count = { $n } en ligne sur { $total }
invite-address = Scannez le code QR, ou ouvrez cette adresse :
invite-code = Appuyez sur « Rejoindre une classe », et tapez :
other-addresses = Si cette adresse ne s’ouvre pas, essayez : { $addresses }
no-network = Cet ordinateur n’est sur aucun réseau : seul son propre navigateur peut entrer.
lock-class = Verrouiller la classe
unlock-class = Déverrouiller la classe
class-is-locked = Tout nouveau attend que vous le fassiez entrer.
export-about = Un tableau des résultats, avec une ligne par élève.
end-class = Terminer la séance
end-about = Tout est gardé, et cet ordinateur se ferme au réseau. La prochaine fois, rouvrez la classe.
request =
    { $name }, numéro { $n } : { $kind ->
        [new] un nouveau nom.
        [here] déjà là sur un autre appareil.
       *[back] de retour, sur un nouvel appareil.
    }
let-in = Faire entrer
turn-away = Refuser
let-in-instead = Faire entrer, et effacer ce que l’autre appareil a fait sous le nom de { $name }
let-all-in = Faire entrer les { $n }
live-class = Une classe en direct
start-about = Les élèves entrent depuis leur appareil, avec un code court. Vous voyez où en est chacun, envoyez des leçons, posez des questions et lancez des parties.
start-class = Lancer une classe
class-title = Nom de la classe (facultatif)
kept-classes = Vos classes
classes-kept = Seuls les noms et les réponses sont gardés, sur l’ordinateur où tourne le serveur.
reopen-class = Rouvrir
delete-class = Supprimer
delete-class-sure = Ses noms, réponses et parties seront effacés, sans retour possible.
class-by-codes = Codes de progression
no-square = aucune
column-answer = Question { $n } : { $task }
bad-not-teacher = Seul le professeur peut lancer ou voir une classe. Ouvrez le lien du professeur, que le serveur a affiché en démarrant.
bad-class-code = Aucune classe ouverte n’a ce code. Vérifiez-le sur l’écran du professeur.
bad-wait = Trop de codes faux. Attendez { $n } s, puis réessayez.
bad-no-name = Tapez un prénom ou un pseudo.
bad-name-taken = « { $name } » est déjà dans cette classe. Choisissez un autre nom.
bad-not-in-class = Cet appareil n’est plus dans la classe.
bad-class-holds =
    { $what ->
        [pupils] Une classe a au plus { $limit } élèves.
        [lessons] Une classe a au plus { $limit } leçons personnelles. Lancez une autre classe.
        [quizzes] Une classe a au plus { $limit } quiz. Lancez une autre classe.
        [rounds] Un championnat a au plus { $limit } rondes. Effacez-le d’abord.
        [tables] Une classe a au plus { $limit } tables. Fermez-les d’abord.
       *[other] Une classe a au plus { $limit } questions. Lancez une autre classe.
    }
bad-many-classes = Au plus { $limit } classes sont gardées. Supprimez-en une d’abord.
bad-poll-closed = Trop tard : cette question est close.
bad-one-answer = Choisissez une seule réponse.
bad-no-table = Cette table n’existe plus.
bad-table-full = Cette table n’a plus de place libre.
bad-not-your-turn = Ce n’est pas votre tour.
bad-nobody-to-seat = Tous les élèves en ligne sont déjà à une table. Pour en former d’autres, fermez d’abord les tables.
bad-not-a-class = Ce n’est pas la sauvegarde d’une classe. Un tableau de résultats ne se rouvre pas : choisissez le fichier d’« Enregistrer une sauvegarde ».
bad-no-names = Aucune colonne ne s’intitule « Nom ».
bad-not-a-pupil = Cette ligne n’a rien dans la colonne qui rouvre la classe. Si ce n’est pas celle d’un élève, supprimez-la.
bad-nobody-here = Aucun élève n’est en ligne. Montrez le code, sous Inviter.
bad-no-position = Cette page n’a pas de position à utiliser, ou une main y est cachée. Ouvrez Jouer, et montrez la main.
position-sent = Position envoyée ✓
send-lesson = Envoyer la leçon à la classe
class-not-saved = La classe n’est plus enregistrée ({ $cause }). Continuez : le travail est gardé tant que le serveur tourne, et l’enregistrement est retenté chaque seconde. Mettez une sauvegarde sur une clé USB ou un autre appareil.
class-damaged = Dans la classe { $code }, ceci est illisible et a été mis de côté : { $parts }. Le reste est intact.
damaged-part =
    { $kind ->
        [pupils] l’élève { $n }
        [polls] la question { $n }
        [quizzes] le quiz { $n }
        [tables] la table { $n }
        [lessons] votre leçon { $n }
       *[other] le nom, les réglages et les leçons de la classe
    }
bad-server-running =
    { $known ->
        [yes] Rules Explorer tourne déjà, à l’adresse { $address }
       *[no] Rules Explorer tourne déjà
    } (il garde ses classes dans { $folder }). Utilisez celui-là, ou arrêtez-le d’abord.
bad-changes-lost = Les derniers changements des classes n’ont pas pu être écrits dans { $name } : { $cause }.
back-to-task = Reprendre le travail de la classe
partly-count = En partie justes : { $n }
column-credit = Question { $n } : juste, de 0 à 1
reopen-copy = Rouvrir la copie de ce navigateur
who-are-you = Qui êtes-vous ?
are-you = Vous êtes { $name } ?
name-given = C’est moi
not-listed = Mon nom n’est pas là
brings-work = Le travail déjà fait sur cet appareil est le mien
made-up-name = Choisissez un nom inventé
made-up-number = Et un nombre
made-up-animals = Aigle Bison Blaireau Castor Dauphin Faucon Gecko Guépard Héron Hibou Koala Lama Loup Loutre Lynx Manchot Merle Panda Phoque Puma Renard Tigre Toucan Zèbre
request-friends = La personne qui vous a montré le code va vous faire entrer sous le nom « { $name } ».
bad-already-here = { $name } est déjà là.
bad-many-waiting = Trop d’appareils attendent. Demandez à votre professeur.
undo-arrival = Ce n’est pas { $name }
undo-arrival-sure = L’appareil redemandera qui l’utilise. Ce qu’il a fait sous le nom de { $name } depuis son entrée sera effacé.
show-names = Montrer les noms
pupil-pages = Une page par élève
pupil-pages-about = À imprimer : ses compétences, et ce qu’il lui reste à travailler.
save-backup = Enregistrer une sauvegarde
open-backup = Ouvrir une sauvegarde
backup-about = Un fichier qui rouvre cette classe sur tout ordinateur.
end-binder = Une sauvegarde est aussi enregistrée. La prochaine fois, ouvrez ce fichier.
pupil-without-device = Un élève sans appareil, pour les parties sur papier
add-pupil = Ajouter
column-place = Championnat : rang
column-points = Championnat : points
league = Un championnat
league-about = Chaque ronde oppose des élèves de scores proches qui ne se sont pas rencontrés. Une victoire vaut un point.
tap-winner = Pour une partie sur papier, touchez le nom du gagnant.
next-round = Ronde suivante
round-number = Ronde { $n }
round-unfinished =
    { $n ->
        [one] Une partie n’a pas de gagnant. Elle s’arrêtera, sans point.
       *[other] { $n } parties n’ont pas de gagnant. Elles s’arrêteront, sans point.
    }
standings = Classement
on-paper = Jouer sur papier
who-plays = Qui joue la prochaine ronde ({ $n })
other-tables = Autres tables, et remise à zéro
clear-league = Effacer le championnat
clear-league-sure = Ses rondes et ses points seront effacés, sans retour possible.
who = Qui
points = Points
starts = commence
match-over = Jouée
change-winner = Modifier
match-won = victoire contre { $name }
match-lost = défaite contre { $name }
match-unfinished = inachevée, contre { $name }
my-points =
    { $n ->
        [one] Vous avez { $n } point au championnat.
       *[other] Vous avez { $n } points au championnat.
    }
my-opponent = À cette ronde, vous jouez contre : { $name }.
take-no-seat = Ne pas jouer
friends-back = Revenir à la partie entre amis
friends-over = Cette partie est arrêtée.
friends-carry-on = La reprendre
friends-end = Arrêter la partie pour tous
league-game = Jeu de la prochaine ronde
as-in-play = Le plateau et les règles de Jouer
give-win = Donner la victoire
win-given = Votre professeur a arrêté la partie : { $name } gagne.
table-stopped = Partie arrêtée : vous avez donné la victoire.
