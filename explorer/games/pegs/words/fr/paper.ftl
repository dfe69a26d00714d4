guide-aim = À la fin, les élèves savent ce que fait chaque carte, partagent un 7 ou un 9, et rentrent une bille par un compte exact.
guide-period-0 = Choisissez Pegs & Marbles. Dans Enseigner, projetez Comment jouer. Au 8, demandez pourquoi reculer peut être une bonne nouvelle.
guide-period-1 = Lancez une classe, ou rouvrez-la. Les élèves scannent le code et tapent un prénom.
guide-period-2 = Envoyez la première étape. Quand Progression montre la plupart des élèves aux partages, mettez en pause, et jouez un 7 ensemble.
guide-period-3 = Envoyez le quiz. Ses résultats indiquent la règle à revoir.
guide-period-4 = Donnez en devoir une fiche sur cette règle. La fois suivante : lancez dans Jouer la partie courte, dont les cartes diffèrent de la feuille, puis Former les tables.
guide-expect = Sortir avec un roi, comme dans bien des familles (P6). Avancer avec un 8 (P11). Donner tout un 9 à une bille (P12). Ne pas jouer la fin d’un partage (P17). Dépasser sa propre entrée (P16).
