report-no-lap =
    Warning: a marble does not go round the track. It reaches its goal in { $n ->
        [one] one step
       *[other] { $n } steps
    }. Put the entry before the exit.
game = Pegs & Marbles
piece = the { $hue } marble
advice-progress-gain = gains about { $n } holes of progress
advice-progress-loss = gives up about { $n } holes of progress
a-square = { $square }
named-square-start = start
named-square-goal = goal { $n }
board-mini = Mini (ours, not the sheet’s)
