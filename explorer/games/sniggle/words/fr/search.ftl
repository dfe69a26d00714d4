# Les mots courants qui mènent à chaque règle dans la recherche.
search-S1 = mise en place installation nombre
search-S2 = gagner gagnant vainqueur victoire but fin
search-S3 = premier commencer commence début ordre
search-S4 = lancer dés total somme additionner
search-S8 = rejouer relancer encore paire
search-S9 = capturer capture prendre prise manger chasser déloger renvoyer renvoi retour départ
search-S10 = abri abrité sûr sûre sécurité protéger protection refuge capturer capture prendre prise manger chasser déloger renvoyer renvoi retour départ
search-S12 = sauter doubler dépasser bloquer
search-S13 = passer sauter bloqué coincé
search-S14 = direction gauche droite reculer diagonale
search-S16 = porte passage milieu
search-S18 = arrivée arriver maison but rentrer finir dépasser pile rebondir
search-S19 = arrivée arriver maison but rentrer finir dépasser pile rebondir
search-S20 = capturer capture prendre prise manger chasser déloger renvoyer renvoi retour départ
