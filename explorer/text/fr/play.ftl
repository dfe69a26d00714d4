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
switch-analysis = Mode analyse
summary-turns = La partie a duré { $n ->
        [one] { $n } tour
       *[other] { $n } tours
    }.
summary-sent = { $name } a renvoyé { $n } fois un adversaire au départ.
