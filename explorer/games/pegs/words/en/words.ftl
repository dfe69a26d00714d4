game = Pegs & Marbles
piece = the { $hue } marble
advice-progress-gain = gains about { $n } holes of progress
advice-progress-loss = gives up about { $n } holes of progress
