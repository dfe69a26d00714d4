and = and
or = or
yes = Yes
no = No
decimal-mark = .
percent = { $n }%
labelled = { $label }: { $value }
game-sniggle = Sniggle
game-pegs = Pegs & Marbles
player-red = Red
player-blue = Blue
player-yellow = Yellow
player-green = Green
player-orange = Orange
player-purple = Purple
player-brown = Brown
player-pink = Pink
piece-sniggle = the { $hue } pawn
piece-pegs = the { $hue } marble
the-card =
    { $rank ->
        [A] the ace
        [J] the jack
        [Q] the queen
        [K] the king
        [joker] the joker
       *[number] the { $n }
    }
card-face =
    { $rank ->
        [joker] ★
       *[other] { $rank }
    }
card-name =
    { $rank ->
        [A] ace
        [J] jack
        [Q] queen
        [K] king
       *[other] { $rank }
    }
square-start = start
square-goal = goal { $n }
square-left = left { $n }
square-right = right { $n }
square-sniggle = SNIGGLE { $n }
square-finish = finish { $n }
mark-sheet = rule sheet
mark-reading = our reading
mark-both = rule sheet and our reading
mark-option = option
reconstruction = This board is a reconstruction: the rule sheet has no picture.
board-sniggle = Standard
board-sniggle-wide-gate = Wide gate
board-sniggle-mini = Mini
board-pegs = Standard
board-own = Your board
edge-forward = forward
edge-sideways = sideways
edge-backward = backward
edge-lane = lane
edge-finish = finish
move-go = { $Piece } moves { $n } from { $source } to { $target }
move-forward = { $Piece } moves { $n } forward from { $source } to { $target }
move-back = { $Piece } moves { $n } back from { $source } to { $target }
move-release = { $Piece } is released onto { $target }
move-jump = { $Piece } jumps from { $source } to { $target }
move-swap = { $Piece } swaps from { $source } to { $target }
hit-start = sends { $piece } back to the start
hit-moved = sends { $piece } to { $target }
told-throw = { $player } throws { $a } and { $b }.
told-draw = { $player } draws { $the_card }.
told-draw-hidden = { $player } draws a card.
told-card = { $player } plays { $the_card }.
told-lost = { $player } has no legal move and loses the turn (S13).
told-discard = { $player } discards { $the_card } (P7).
told-double = A double: { $player } throws again (S8).
told-reshuffle = The discards are shuffled into a new stock (P5).
told-win =
    { $n ->
        [one] { $names } wins!
       *[other] { $names } win!
    }
told-opening = To see who starts: { $throws }.
told-tie = A tie, so they throw again: { $throws }.
told-starts = { $player } starts.
a-square = { $square }
a-board = The board
card-back = a hidden card
report-playable = Playable: { $squares } squares and { $edges } edges. Every start reaches a finish of its colour, with no dead end.
report-colour = { $player }: { $steps } steps from its starts to the nearest finish; its finishes lie { $more } steps farther. Safe on { $safe }.
report-none = no square
advice-wins = This wins the game.
advice-neutral = It changes little.
advice-because = It { $reasons }.
advice-progress-gain =
    gains about { $n } { $game ->
        [sniggle] turns
       *[pegs] holes
    } of progress
advice-progress-loss =
    gives up about { $n } { $game ->
        [sniggle] turns
       *[pegs] holes
    } of progress
advice-safety-gain = is safer (by { $n })
advice-safety-loss = runs more risk of a hit (by { $n })
advice-capture-gain = sets an opponent back (by { $n })
advice-capture-loss = helps an opponent (by { $n })
advice-card-loss = spends a scarce card
