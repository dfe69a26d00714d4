opponent-question = Contre qui jouez-vous ?
opponent-computer = L’ordinateur
opponent-screen = Un ami, sur cet écran
opponent-phone = Un ami, sur un autre téléphone
more-settings = Plus de joueurs, plateau et règles
name-of = Prénom de { $player }
computer-level = Niveau de l’ordinateur
strength-random = Facile
strength-greedy = Moyen
strength-coach = Coach
length-title = { $name } : environ { $n } min
length-basis = À deux joueurs, à { $n } secondes par tour.
name-to-play = { $name } joue
rematch = Revanche
to-review = Revoir la partie
summary-turns = La partie a duré { $n ->
        [one] { $n } tour
       *[other] { $n } tours
    }.
summary-sent = { $name } a renvoyé { $n } fois un adversaire au départ.
friends-invited = On vous invite à jouer
friends-sit = Prendre place
friends-scan = Vos amis scannent ce code, sur le même wifi
friends-link = Ou envoyer un lien
friends-waiting = On attend les autres joueurs…
friends-leave = Quitter cette partie
friends-leave-about = L’ordinateur gardera votre place jusqu’à votre retour.
friends-leave-yes = Oui, quitter
bad-no-friends-game = Cette partie n’existe plus. Demandez un nouveau code.
cards-release = Cartes qui sortent une pièce
cards-worth = Ce que vaut chaque carte
card-releases = { $name } sort une pièce
card-does = { $name } : en mots
other-rules = Toutes les autres règles
