# Les mots courants qui mènent à chaque règle dans la recherche.
search-P3 = mise en place installation distribuer
search-P4 = premier commencer commence début ordre
search-P5 = tirer pioche mélanger
search-P6 = sortir sortie entrer démarrer
search-P7 = passer sauter bloqué coincé jeter défausse
search-P10 = sept partager diviser
search-P11 = huit reculer recul
search-P12 = neuf partager diviser
search-P13 = capturer capture prendre prise manger chasser déloger renvoyer renvoi retour départ bouffon
search-P14 = capturer capture prendre prise manger chasser déloger renvoyer renvoi retour départ sauter doubler dépasser bloquer
search-P15 = arrivée arriver maison but rentrer finir dépasser pile rebondir
search-P16 = abri abrité sûr sûre sécurité protéger protection refuge arrivée arriver maison but rentrer finir dépasser pile rebondir
search-P18 = gagner gagnant vainqueur victoire but fin
search-P19 = coéquipier aider adversaire
