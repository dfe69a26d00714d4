report-no-lap =
    Warning: a marble does not go round the track. It reaches its goal in { $n ->
        [one] one step
       *[other] { $n } steps
    }. Put the entry before the exit.
game = Pegs & Marbles
piece = the { $hue } marble
a-square = { $square }
named-square-start = start
named-square-goal = goal { $n }
board-mini = Mini (ours, not the sheet’s)
