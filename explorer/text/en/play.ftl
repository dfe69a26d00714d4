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
summary-turns = The game took { $n ->
        [one] one turn
       *[other] { $n } turns
    }.
summary-sent = { $name } sent an opponent back { $n ->
        [one] once
       *[other] { $n } times
    }.
friends-invited = A friend invites you to play
friends-sit = Take a seat
friends-scan = Friends: scan this, on the same wifi
friends-link = Or send a link
friends-waiting = Waiting for the other players…
friends-leave = Leave this game
friends-leave-about = The computer will keep your seat until you come back.
friends-leave-yes = Yes, leave
bad-no-friends-game = This game is no longer here. Ask your friend for a new code.
cards-release = Cards that bring a piece out
cards-worth = What each card is worth
card-releases = { $name } brings a piece out
card-does = { $name }: in words
other-rules = All the other rules
