guide-aim = À la fin, les élèves savent ce que fait chaque carte, partagent un 7 ou un 9, et rentrent une bille par un compte exact.
guide-period-0 = Rouvrez la classe. Projetez Jouer, avec Pegs & Marbles. Montrez une zone de départ, son trou de sortie, la piste, le trou d’entrée et la zone d’arrivée.
guide-period-1 = Choisissez l’as et sortez une bille. Au tour suivant de ce joueur, choisissez un 8, et interrogez la classe : où va la bille ? Pourquoi reculer est-il une bonne nouvelle ?
guide-period-2 = Envoyez la première étape. Quand Progression montre la plupart des élèves aux Partages, mettez en pause, et jouez un 7 ensemble.
guide-period-3 = Dans Tables, formez les tables. Une partie entière est longue : aujourd’hui, le premier qui rentre une bille gagne, et les tables sont gardées pour la fois suivante.
guide-period-4 = Montrez Progression, noms masqués. Donnez en devoir une fiche sur la règle la plus manquée.
guide-expect = Sortir avec un roi, comme dans bien des familles (P6). Avancer avec un 8 (P11). Donner tout un 9 à une bille (P12). Ne pas jouer la fin d’un partage (P17). Dépasser sa propre entrée (P16).
