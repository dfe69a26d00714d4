quiz-skip = { $player } perd-il ce tour ?
