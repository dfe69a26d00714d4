advice-wins = This wins the game.
advice-no-move = No move is legal.
differ-home =
    brings { $n ->
        [one] a pawn
       *[other] two pawns
    } home
differ-sends-back =
    sends { $n ->
        [one] an opponent
       *[other] two opponents
    } back
differ-sends-own-back = sends one of your own back
differ-out = brings a pawn out
differ-nearer =
    ends { $n ->
        [one] one step
       *[other] { $n } steps
    } nearer home than the other
differ-shelters = shelters on { $square }
differ-safer = is safer
differ-exposed = can be hit on { $square }, { $often }
differ-ready = can bring a pawn home next turn ({ $often })
differ-better-counts = leaves easier counts for getting home
differ-threat = threatens an opponent
differ-same-distance = Same distance.
differ-but = But { $sentence }
differ-not = They come to the same thing.
differ-wins = { $name } wins the game.
differ-both-win = Both win the game.
differ-tie = The coach cannot tell which is better.
differ-unseen = The coach prefers { $name }, for where the pieces then stand.
turn-this = this one
turn-that = that one
turn-first = the first
turn-second = the second
turn-as-played = the turn played
turn-best = the best
turn-next-best = the next best
times-in =
    { $n ->
        [one] once
       *[other] { $n } times
    } in { $total }
part-of-the-time = about { $percent } of the time
check-better = { $first } is better than { $second }.
check-gap = In { $n } games of each, { $first } won { $gap } more in 100 (95% interval: { $low } to { $high }).
luck-even = Nobody was clearly luckier
chances-approximate = The winning chances can be off by 10 points or more on your own board, with house rules, or when the cards run low.
chances-exact = The winning chances are exact: this ending has been solved.
chances-estimate = The winning chances are estimates, for players as good as the coach.
chances-rough = The winning chances are only rough estimates in this game.
short-no-move = no move
chance-to-win = { $player }’s chance to win: { $win }.
win-heading = Chance to win
yours = Yours:
check-it = Check it
check-more = Check more
checking = Playing A and B out to the end.
check-too-few = Stopped too early to tell. Games of each: { $n }.
check-close = Too close to call.
assumes-check = The coach played everyone, with the same luck after both.
solve-ending = Solve it exactly
review-the-game = Review the game
nothing-to-review = No turn has been played yet. Play a few, then come back to see what was luck and what was choice.
review-secret = Luck or skill? The hands stay hidden until the game is over.
luck-and-play = { $luck }; { $play }.
luck-more =
    { $names } { $n ->
        [one] was
       *[other] were
    } { $sides ->
        [2] luckier
       *[other] luckiest
    }
play-even = nobody played clearly better
play-more =
    { $names } played { $sides ->
        [2] better
       *[other] best
    }
review-turn = Turn
chance-over-game = Chance to win, turn by turn
chance-after-each = { $player }’s chance to win after each throw
about-review = Click the graph to go to a turn. Luck is what the throws added, against average throws. Choices is what one side’s turns cost, set against the others’. Unexplained is the estimates’ own error: no verdict is given that it could overturn. A point is 1% of winning chance.
costliest-turns = The costliest turns: try them again
costly-turn = Turn { $n } cost { $points } points
no-costly-turn = The coach found no clear mistake to try again.
in-points = In points
from-luck = Luck
from-choices = Choices
turn-of = Turn { $n }, { $player }
turn-played = Played: { $turn }, for a winning chance of { $win }{ $secret ->
        [yes] , judged without seeing the other hands
       *[no] {""}
    }.
loss-no-choice = There was no choice.
loss-none = The coach prefers another, but by too little to be sure.
loss-clear = A slip: it cost { $points } points.
loss-big = A chance missed: it cost { $points } points.
loss-huge = A big chance missed: it cost { $points } points.
find-better = Try another way on the board.
show-best = Show the best
kind-best = Find the best turn
task-best = Find the best turn, or one nearly as good{ $using }.
differ-holds-the-card = is sure to bring a pawn home next turn
bad-half-turn = This turn is only half played: play its second move too.
bad-other-turn = This is not a way to play this turn. Give one of advise(game), or the game after the turn.
bad-wrong-ending = “{ $value }” is not an ending. Give what solve_ending(game) returns.
lab-ask-fair = Is the board fair?
lab-verdict-unfair = No.
lab-answer-fair = Between coaches, { $names } won most: { $share } of the games. On a fair board it would be about { $fair }.
lab-symmetric = The board looks the same from every seat.
lab-even-seats = { $names } have mirror-image places, so New game seats those colours.
lab-no-even-seats = No choice of colours is even here, so players change colours at each rematch.
