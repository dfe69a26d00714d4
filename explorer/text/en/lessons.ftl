tie = A tie: throw again
with-die = with the { $card }
task-land =
    { $paper ->
        [1] Draw a legal move that lands
       *[0] Land
    } on the star ({ $target }).
task-capture = Send an opponent back to the start.
task-turn = Play a whole turn.
task-win = Win the game.
task-mark = Mark every square that the ringed pawn ({ $source }) can move to{ $using }.
task-judge = May the ringed pawn ({ $source }) move to the star ({ $target }){ $using }?
task-rule = The ringed pawn ({ $source }) may not move to the star ({ $target }){ $using }. Which rule forbids it?
quiz-pawns = How many pawns does { $player } play with?
quiz-starts = These are the opening throws. Who starts?
quiz-next = { $player } plays this roll. Who throws next?
quiz-teammate = Going clockwise, who is { $player }’s first teammate?
quiz-teams =
    The players form { $n ->
        [one] { $n } team
       *[other] { $n } teams
    }.
one-way = One way:
answer-marks =
    { $n ->
        [0] None.
        [one] Just one: { $squares }.
       *[other] There are { $n }: { $squares }.
    }
answer-legal = It is legal.
answer-illegal = It is not legal.
