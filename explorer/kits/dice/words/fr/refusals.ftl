no-wait = Lancez d’abord les dés.
no-no-such-die = Il ne reste pas de { $die } à jouer.
