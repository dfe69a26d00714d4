quiz-skip = Does { $player } lose this turn?
