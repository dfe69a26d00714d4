stage-draws = One card
chance-level-6 = Only an ace brings a marble out. Any card that Red cannot see is as likely to be drawn as any other.
chance-level-7 = More than one rank moves a marble ten holes.
chance-level-8 = The discards have been seen, so they cannot be drawn. It may be quicker to count the cards that save the turn.
chance-level-9 = Count the holes, and do not forget the joker.
