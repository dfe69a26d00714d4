tie = A tie: throw again
with-die = with the { $card }
task-land = Land on the star{ $starred }{ $using }.
task-capture = Send an opponent back to the start{ $using }.
task-turn = Play a whole turn{ $using }.
task-win = Win the game{ $using }.
task-mark = Mark every square that the ringed pawn{ $ringed } can move to{ $using }.
task-judge = May the ringed pawn{ $ringed } move to the star{ $starred }{ $using }?
task-rule = The ringed pawn{ $ringed } may not move to the star{ $starred }{ $using }. Which rule forbids it?
quiz-pawns = How many pawns does { $player } play with?
quiz-starts = These are the opening throws. Who starts?
quiz-next = { $player } plays this roll. Who throws next?
quiz-teammate = Going clockwise, who is { $player }’s first teammate?
quiz-teams =
    The players form { $n ->
        [one] { $n } team
       *[other] { $n } teams
    }.
the-answer = The answer:
one-way = One way:
answer-marks =
    { $n ->
        [0] None.
        [one] Just one: { $squares }.
       *[other] There are { $n }: { $squares }.
    }
answer-legal = It is allowed.
answer-illegal = It is not allowed.
as-first-move = as the turn’s first move
task-draw =
    { $n ->
        [one] Draw the move.
       *[other] It takes two moves: draw both.
    }
quiz-all-pawns = These { $n } players set up a game. How many pawns do they put on the board in all?
quiz-most-players = At most, how many people can play on this board?
quiz-fewest-players = How many people does a game need, at the least?
why-pawns = There is one pawn for each start square of your colour.
why-all-pawns = Each player fills the start squares of one colour: { $each } = { $n }.
why-most-players = Each player takes a colour, and this board seats { $n }.
why-fewest-players = It is a race, so nobody plays alone.
why-starts = { $player } has the highest total, { $n }.
why-tie = The highest total, { $n }, is shared, so those who threw it throw again.
why-again = This roll gives { $player } another turn.
why-next = This roll gives no other turn, so play passes clockwise, to { $player }.
why-must-play = A player who can play must. For example:
why-may-skip = A move is possible, but the house rules let you keep it.
why-stuck = No move is legal, so the turn is lost.
why-teammate = The { $n } teams sit alternately, so teammates are { $n } seats apart.
course-done = You have finished the course!
lesson-done = You have finished the lesson!
hand-in = The code for your teacher is under “My progress”.
levels-left =
    That was the last level, but { $n ->
        [one] one is still unsolved. “Next” goes to it.
       *[other] { $n } are still unsolved. “Next” goes to the first of them.
    }
level-rule = The rule that this level is about
rule-derived = Worked out from the question
