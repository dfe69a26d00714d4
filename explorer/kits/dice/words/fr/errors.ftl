bad-roll = Un lancer compte deux dés, par exemple [3, 1], et non « { $value } ».
bad-die = Un dé marque de 1 à 6, et non { $value }.
bad-no-cards = Ce jeu n’a pas de cartes.
bad-single-roll = Un lancer compte un seul dé, par exemple [3], et non « { $value } ».
