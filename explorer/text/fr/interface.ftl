section-home = Accueil
section-check = Vérifier un coup
section-learn = Apprendre
section-play = Jouer
section-explore = Explorer
section-teach = Enseigner
section-check-about = Est-ce permis ? Placez les pièces, et demandez.
section-play-about = Contre l’ordinateur, ou entre amis.
about = { $name } est une course : rentrez toutes vos pièces avant les autres.
page-learn = Cours
page-practice = Entraînement
page-rulebook = Règles
page-progress = Ma progression
page-play = Partie
page-new = Nouvelle partie
page-house = Variantes
page-files = Fichiers
page-odds = Lancers
page-coach = Coups
page-review = Bilan
page-lab = Labo
page-lesson = Leçon
page-print = Imprimer
page-class = Classe
page-board = Plateau
projector = Projecteur
whole-explorer = Quitter la leçon
advanced = Avancé
menu = Menu
share = Partager
failure = Un problème est survenu dans l’explorateur ({ $cause }). Votre partie est intacte.
page-lacking = Cette page n’a rien à montrer pour ce jeu.
binder-forgets = Binder s’arrête après 10 minutes d’inactivité, et peut perdre votre travail.
keep-work = Télécharger mon travail
board-keys = Le plateau. Les flèches vont de case en case, N et P à la pièce ou case éclairée suivante ou précédente, et Entrée clique.
timeline = Fil de la partie
note-lit = accessible avec { $n }
note-marked = marquée
as-text = Position et coups en texte
first-moves = Voici les { $n } premiers. Choisissez une pièce pour voir les siens.
choose-way =
    { $n ->
        [one] Jouer ce coup ?
       *[other] Quel coup ?
    }
other-ways =
    (et { $n ->
        [one] { $n } autre façon
       *[other] { $n } autres façons
    })
then-rest = Une autre pièce joue ensuite { $n }.
to-play = À { $player } de jouer
home-count = { $player } : { $n } sur { $total } à l’arrivée
show-hand = Voir ma main
reveal = Révéler
resume = Continuer
back = ‹ Avant
forward = Après ›
undo = Annuler
prompt-second = Jouez maintenant le { $n } avec une autre pièce.
prompt-none = Aucun coup permis avec ce choix. Cliquez sur une case pour savoir pourquoi, ou choisissez autre chose.
prompt-predict = Cliquez sur une pièce, puis sur chaque case qu’on la dit capable d’atteindre.
prompt-may-discard = Jouez, ou passez.
board = Plateau
players = Joueurs
teams = Équipes
team-count =
    { $n ->
        [0] Sans équipes
       *[other] { $n } équipes
    }
preset = Règles
seat-person = Humain
seat-random = Ordinateur : facile
seat-greedy = Ordinateur : moyen
seat-coach = Ordinateur : coach
seed = Graine
seed-optional = Graine, pour rejouer le même hasard (facultatif)
start-game = Commencer
sheet-rules = Les règles sont celles de la feuille.
house-about = Réglez les règles de votre table. La partie, les règles, les exercices, les fiches et le labo les suivront.
download = Télécharger
open = Ouvrir
open-file = Ouvrir un fichier
copy = Copier
nothing-kept = Rien n’est conservé une fois la page fermée. Une partie enregistrée contient son plateau et ses règles : elle s’ouvre partout.
save-game = Télécharger la partie
save-position = Télécharger la position
paste-code = Ou collez un code de partage
open-code = Ouvrir le code
branch =
    Après { $n ->
        [one] { $n } tour
       *[other] { $n } tours
    } :
share-what = Quoi partager
share-host = Où l’ouvrir
share-position = Cette position
share-game = Toute la partie
share-lesson = Le cours
share-stage = Étape : { $name }
share-home = La page d’accueil
share-own = Ma leçon
host-site = Cette appli, ou un site
host-binder = Binder
host-hub = JupyterHub
address = Adresse
address-binder = Adresse du dépôt public
share-code = Code de partage
share-link = Lien
qr-code = Code QR du lien
no-qr = Ce lien est trop long pour un code QR.
local-link = Cette adresse ne marche que sur cet ordinateur. Pour une classe, indiquez ci-dessus l’adresse du site ou de la salle.
right = Bravo !
wrong = Pas tout à fait.
goal-missed = C’était permis, mais le but n’est pas atteint.
marks-missing =
    { $n ->
        [one] Il manque une possibilité.
       *[other] Il manque { $n } possibilités.
    }
next = Suivant
check = Vérifier
retry = Réessayer
hint = Indice
level-number = Niveau { $n }
level-done = Niveau { $n }, réussi
solved-count =
    { $n } sur { $total } { $n ->
        [one] réussi
       *[other] réussis
    }.
stage-done = Étape terminée !
all-stages = Toutes les étapes
back-to-course = Revenir au cours
rule = Règle
another = Un autre exemple
exercise-number = Exercice { $seed }, avec le plateau et les règles de votre partie.
try-it = Le plateau répond : cliquez pour essayer d’autres coups.
no-rule-found = Aucune règle ne contient ces mots.
search-rules = Chercher dans les règles
name = Nom
progress-code = Votre code de progression
progress-about = Donnez-le à votre enseignant, ou saisissez-le sur un autre ordinateur. Gardez-en une copie : un iPad ou Safari oublie votre travail après une semaine d’absence.
paste-progress = Un code de la dernière fois
restore = Rétablir ma progression
any-opponent = Tout adversaire
threat-by = Menace de
about-reach = La carte donne la probabilité de pouvoir se poser sur chaque case. Cliquez pour voir pourquoi.
about-threat = La carte donne la probabilité qu’une de vos pièces y soit exposée avant votre prochain tour ; sur la case d’un adversaire, une fois celui-ci renvoyé. Vide : sans risque. ✕ : vous ne pouvez pas vous y arrêter. Cliquez pour voir pourquoi.
pieces-reach = Probabilité de renvoyer chaque adversaire :
pieces-threat = Vos pièces menacées :
no-threat = aucune.
every-square = Toutes les cases
follow = Jouer ce coup
working = Calcul en cours…
assumes-solver = Exact aux chiffres affichés : programmation dynamique avec des dés équilibrés, sans tirage.
lab-about = De nouvelles parties comme la vôtre ({ $board }, { $n } joueurs). Modifiez-les dans Jouer.
games = Parties
max-turns = Arrêter une partie après (tours)
alternate = Faire tourner les places
strategies = Stratégie
strategy-random = Hasard
strategy-greedy = Pressé
strategy-coach = Coach
run = Simuler
stopped-early = Arrêté avant d’avoir la réponse.
stop = Arrêter
export-csv = Exporter en CSV
first-player = Premier joueur
lab-count = Parties jouées : { $n } sur { $total } ; arrêtées inachevées à { $limit } tours : { $unfinished }.
lab-length = Durée moyenne : { $turns } tours
lab-bin = De { $low } à { $high } tours : { $n }
lab-wins = Part des victoires
lab-turns = Tours
assumes-lab = Estimations sur les parties terminées. Crochets, moustaches et bande grise sont des intervalles de confiance à 95 % ; le pointillé marque la part égale. Un lancer ou une carte vaut un tour.
column-measure = Mesure
column-item = Élément
column-count = Nombre
column-value = Estimation
column-low = Borne basse (95 %)
column-high = Borne haute (95 %)
unfinished = Inachevées à ce nombre de tours
wins = Victoires
mean-length = Durée moyenne
length = Parties de cette durée
compare-with = Comparer vos règles avec
compare-nothing = Rien : seulement mes règles
this-table = Vos règles
no-difference = Aucune position trouvée où les coups diffèrent. Le changement peut tout de même se voir sur des parties entières.
may-pass = Le joueur peut passer ou se défausser.
length-change = Le changement modifie la durée moyenne de { $change } ± { $margin } tours.
length-same = Pas d’effet net sur la durée : { $change } ± { $margin } tours.
editor-about = Cliquez pour poser les pièces. Terminé permet de tester un coup.
ruling-yes = Permis.
place = Rang
turn = Au tour de
put-back = Renvoyer au départ
clear-board = Tous au départ
play-from-here = Jouer à partir d’ici
make-level = En faire un niveau
question = Question
kind-land = Se poser sur l’étoile
kind-capture = Renvoyer un adversaire au départ
kind-turn = Jouer un tour permis
kind-win = Gagner
kind-mark = Marquer où va une pièce
kind-judge = Ce coup est-il permis ?
kind-rule = Quelle règle l’interdit ?
using = Avec quel dé ou quelle carte
any-means = Au choix
caption = Une ou deux phrases pour l’élève
add-level = Ajouter à ma leçon
level-added =
    Ajouté. Votre leçon compte { $n ->
        [one] { $n } niveau
       *[other] { $n } niveaux
    }.
lesson-title = Titre de la leçon
new-level = Préparer une position
lesson-empty = Préparez une position et faites-en un niveau. Il apparaîtra ici.
try-lesson = Essayer la leçon
move-up = Monter
remove = Retirer
print-about = Chaque document se télécharge en un fichier, pour le plateau et les règles de votre partie. Ouvrez-le et imprimez en A4.
sheet-card = Carte des règles
sheet-kit = Jeu pour la table : plateau, jetons et règles
sheet-guide = Guide de l’enseignant
worksheets = Fiches d’exercices, avec corrigés
mixed-rules = Mélange
exercises = Exercices
pupil-names = Noms des élèves, un par ligne (facultatif)
different-sheets = Une fiche différente par élève
make-worksheets = Télécharger les fiches
paste-class = Collez les codes de progression de la classe, un élève par ligne
class-about = Les codes restent dans ce navigateur, jusqu’à ce que vous repartiez de zéro.
pupil-number = Élève { $n }
out-of = { $n } sur { $total }
graph-about = Ce plateau est un graphe libre : on peut y jouer et l’exporter, mais pas le peindre.
blank-board = Tout effacer
use-board = Jouer sur ce plateau
not-playable =
    Pas encore jouable : { $n ->
        [one] { $n } défaut
       *[other] { $n } défauts
    }.
format = Format
format-board = Fichier de plateau
format-csv = Grille CSV
format-json = Graphe JSON
format-graphml = GraphML
ask-about-other = Et avec :
ask-about-one = Et avec : { $name }
house-rules-apply = Des variantes s’appliquent
save-level = Enregistrer les changements
edit-level = Modifier
new-lesson = Nouvelle leçon
lesson-opened =
    { $n ->
        [one] Le fichier contient « { $title } », avec un niveau.
       *[other] Le fichier contient « { $title } », avec { $n } niveaux.
    }
lesson-at-risk =
    { $n ->
        [one] La leçon que vous préparez a un niveau, qui serait effacé.
       *[other] La leçon que vous préparez a { $n } niveaux, qui seraient effacés.
    }
lesson-replace = Remplacer ma leçon
lesson-erase = Effacer ma leçon
lesson-extend = Ajouter ses niveaux aux miens
lesson-download-first = Télécharger d’abord la mienne
share-this-lesson = Cette leçon
board-for = Joueurs sur le plateau imprimé
lab-ask-first = Le premier joueur gagne-t-il plus souvent ?
lab-ask-plan = Un plan simple bat-il le jeu au hasard ?
lab-ask-rule = Une règle maison change-t-elle le jeu ?
lab-own = Votre propre expérience
lab-verdict-more = Oui.
lab-verdict-less = Non : moins souvent.
lab-verdict-unclear = Trop serré pour trancher.
lab-answer-first = Quand chacun fonce vers l’arrivée, le camp qui commence a gagné { $share } des parties. Sans avantage, ce serait { $fair }.
lab-answer-plan = Le camp qui fonce vers l’arrivée a gagné { $share } des parties. Par le seul hasard, ce serait { $fair }.
first-sheet-number = Nº de fiche
ruling-no = Interdit.
automatic = Jeu automatique
