no-wait = Throw the dice first.
no-no-such-die = There is no { $die } left to play.
