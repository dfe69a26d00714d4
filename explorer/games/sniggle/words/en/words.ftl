game = Sniggle
named-square-left = left { $n }
named-square-right = right { $n }
named-square-sniggle = SNIGGLE { $n }
board-wide-gate = Wide gate
board-mini = Mini
told-again = A double: { $player } throws again{ $cited }.
