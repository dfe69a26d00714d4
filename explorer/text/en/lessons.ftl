tie = A tie: throw again
with-die = with the { $card }
with-card = with { $the_card }
task-land =
    { $paper ->
        [1] Draw a legal move that lands
       *[0] Land
    } on the star ({ $target }).
task-capture = Send an opponent back to the start.
task-turn = Play a whole turn.
task-win = Win the game.
task-mark =
    Mark every { $game ->
        [sniggle] square that the ringed pawn
       *[pegs] hole that the ringed marble
    } ({ $source }) can move to{ $using }.
task-judge =
    May the ringed { $game ->
        [sniggle] pawn
       *[pegs] marble
    } ({ $source }) move to the star ({ $target }){ $using }?
task-rule =
    The ringed { $game ->
        [sniggle] pawn
       *[pegs] marble
    } ({ $source }) may not move to the star ({ $target }){ $using }. Which rule forbids it?
quiz-pawns = How many pawns does { $player } play with?
quiz-starts = These are the opening throws. Who starts?
quiz-next = { $player } plays this roll. Who throws next?
quiz-skip =
    { $game ->
        [sniggle] Does { $player } lose this turn?
       *[pegs] May { $player } discard instead of playing?
    }
quiz-teammate = Going clockwise, who is { $player }’s first teammate?
quiz-decks = How many decks do these { $n } players use?
quiz-hand = How many cards is each player dealt?
quiz-choice = When it is time to play a card, how many are in your hand?
quiz-teams =
    The players form { $n ->
        [one] { $n } team
       *[other] { $n } teams
    }.
discards-in-a-row =
    { $n ->
        [one] { $n } discard
       *[other] { $n } discards
    } in a row so far.
one-way = One way:
answer-marks =
    { $n ->
        [0] None.
        [one] Just one: { $squares }.
       *[other] There are { $n }: { $squares }.
    }
answer-legal = It is legal.
answer-illegal = It is not legal.
stage-steps = First steps
stage-turns = Taking turns
stage-dislodging = Dislodging
stage-zone = The Sniggle zone
stage-ending = The last moves
stage-cards = The cards
stage-table = Round the table
stage-hits = Hits
stage-splits = Splits
stage-home = Going home
level-sniggle-0 = You are Red. A pawn moves by one die, each step forward or sideways. Click a pawn, then where it should go.
level-sniggle-1 = Never backward, and never diagonally.
level-sniggle-2 = Every step of the die must be used, and a pawn cannot step straight back.
level-sniggle-3 = Other pawns are never in the way: just pass over them.
level-sniggle-4 = Two to four people play. Each fills the start squares of one colour.
level-sniggle-5 = Everyone throws both dice, and the highest total goes first.
level-sniggle-6 = A turn is two moves: one die for one pawn, the other die for another.
level-sniggle-7 = Two and three make five, but…
level-sniggle-8 = A double is lucky.
level-sniggle-9 = End a move on a pawn, and it must start again.
level-sniggle-10 = A pawn is safe on its own colour, and only there.
level-sniggle-11 = Blue is close behind you. Take shelter on a red square.
level-sniggle-12 = A puzzle! You can dislodge your own pawn, and it may then take the second die.
level-sniggle-13 = SNIGGLE counts as two squares. After it come two lanes, and each finish square is one step off its lane.
level-sniggle-14 = Follow the arrows.
level-sniggle-15 = The lanes give no shelter. Watch where Blue ends up.
level-sniggle-16 = A finish square takes an exact count, and the step into it counts too.
level-sniggle-17 = Look at the red finish squares of this lane.
level-sniggle-18 = The count is exact, but look who is there.
level-sniggle-19 = If both dice can be played, they must be. Which pawn could take the 6?
level-sniggle-20 = Sometimes only one die can be played. Find it.
level-sniggle-21 = Try each die with each pawn.
level-sniggle-22 = Your last pawn takes either die, not both.
level-sniggle-23 = Three pawns are home.
level-pegs-0 = You are Red. Only an ace releases a marble. Click a card, then a marble, then where it should go.
level-pegs-1 = Marbles go clockwise, by the number on the card.
level-pegs-2 = Jack, queen and king are each worth ten.
level-pegs-3 = An 8 goes backward. Just after a release, that is a short cut home.
level-pegs-4 = If you can play, you must. If you cannot, you discard.
level-pegs-5 = Four or more can play in teams. Here two teams sit alternately.
level-pegs-6 = Two decks serve up to three players. Add one at four players, and another at seven.
level-pegs-7 = You begin with as many cards as marbles.
level-pegs-8 = The highest total goes first, then play goes clockwise.
level-pegs-9 = You hold five cards, and each turn begins with a draw.
level-pegs-10 = Passing a marble does nothing. Landing on it does.
level-pegs-11 = A marble that is landed on goes back, whoever owns it.
level-pegs-12 = A joker flies any distance.
level-pegs-13 = A joker needs both marbles on the track.
level-pegs-14 = A 7 can be shared between two marbles.
level-pegs-15 = The star is nine holes ahead.
level-pegs-16 = A 9 is always shared: some holes for one marble, the rest for another.
level-pegs-17 = A card is played whole. How much of the 7 could the marble in the goal take?
level-pegs-18 = Red’s entry hole is t3.
level-pegs-19 = The goal takes an exact count. Fill it from the far end.
level-pegs-20 = In the goal you may pass a marble, but not land on it.
level-pegs-21 = Yellow is your teammate, and you may move Yellow’s marbles.
level-pegs-22 = One hole to go.
