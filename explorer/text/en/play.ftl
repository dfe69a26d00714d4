opponent-question = Who are you playing?
opponent-computer = The computer
opponent-screen = A friend, on this screen
opponent-phone = A friend, on another phone
more-settings = More players, board and rules
name-of = { $player }’s name
computer-level = The computer’s level
strength-random = Easy
strength-greedy = Medium
strength-coach = Coach
length-title = { $name }: about { $n } min
length-basis = For two players, at { $n } seconds a turn.
name-to-play = { $name } to play
rematch = Rematch
to-review = Look back at the game
switch-analysis = Analysis mode
summary-turns = The game took { $n ->
        [one] one turn
       *[other] { $n } turns
    }.
summary-sent = { $name } sent an opponent back { $n ->
        [one] once
       *[other] { $n } times
    }.
