guide-aim = À la fin, les élèves savent ce que fait chaque carte, partagent un 7 ou un 9, et rentrent une bille par un compte exact.
guide-period-0 = Projetez Jouer, avec Pegs & Marbles. Montrez une zone de départ, son trou de sortie, la piste, le trou d’entrée et la zone d’arrivée.
guide-period-1 = Appuyez sur Plus, choisissez l’as et sortez une bille. Au tour suivant de ce joueur, choisissez un 8 et demandez pourquoi reculer est une bonne nouvelle.
guide-period-2 = Les élèves ouvrent Apprendre et font les cinq étapes. Arrêtez la classe aux Partages, et jouez un 7 ensemble.
guide-period-3 = Par deux, on joue cartes sur table. Une partie entière est longue : aujourd’hui, le premier qui rentre une bille gagne.
guide-period-4 = Relevez les codes dans Enseigner, Classe. Donnez en devoir une fiche sur la règle la plus manquée.
guide-expect = Sortir avec un roi, comme dans bien des familles (P6). Avancer avec un 8 (P11). Donner tout un 9 à une bille (P12). Ne pas jouer la fin d’un partage (P17). Dépasser sa propre entrée (P16).
