guide-aim = À la fin, les élèves savent ce que fait chaque carte, partagent un 7 ou un 9, et rentrent une bille par un compte exact.
guide-period-0 = Choisissez Pegs & Marbles. Dans Enseigner, projetez Comment jouer. Au 8, demandez pourquoi reculer peut être une bonne nouvelle.
guide-period-1 = Lancez ou rouvrez la classe. Les élèves scannent le code.
guide-period-2 = Envoyez une étape. Aux partages, mettez en pause, et jouez un 7 ensemble.
guide-period-3 = Envoyez le quiz. Il indique la compétence à revoir.
guide-period-4 = Donnez une fiche en devoir. Les semaines suivantes, jouez un tour de championnat.
guide-expect = Sortir avec un roi, comme dans bien des familles (P6). Avancer avec un 8 (P11). Donner tout un 9 à une bille (P12). Ne pas jouer la fin d’un partage (P17). Dépasser sa propre entrée (P16).
