stage-throws = Deux dés
chance-level-0 = Une probabilité est le nombre d’issues favorables, sur les 36. Le dernier pion de Rouge avance selon l’un ou l’autre dé. Comptez ses pas jusqu’à l’étoile.
chance-level-1 = Une probabilité va de 0, pour l’impossible, à 1, pour le certain. Rappel : un pion ne prend jamais le total.
chance-level-2 = L’arrivée exige le compte exact. Deux faces conviennent, sur l’un ou l’autre dé, mais aucune issue ne compte deux fois.
chance-level-3 = Pour perdre son tour, il faut que les deux dés soient inutiles. Rouge ne peut pas dépasser sa case d’arrivée.
chance-level-4 = Trois pions sont à portée. Il est peut-être plus rapide de passer par l’événement contraire.
chance-level-5 = Cette fois, Bleu lance. Avec les pas latéraux, plusieurs faces mènent à la même case.
