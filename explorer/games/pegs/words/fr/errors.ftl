bad-action = « { $value } » n’est pas une action. Écrivez sortir, avancer N, reculer N, partager N, partager en arrière N, opposer N, sauter ou échanger.
bad-no-release = Personne ne pourrait finir : aucune carte ne sort une bille. Donnez « sortir » à une carte, ou autorisez la sortie libre.
bad-no-way-home = Personne ne pourrait finir : aucune suite de ces cartes n’amène une bille dans ce trou ({ $square }). Ajoutez une carte comme « avancer 1 ».
bad-off-side = Ce trou n’est pas sur le côté : choisissez de 0 à { $last }.
bad-edited-track = Ce graphe n’est pas la piste que décrivent ses trous, son entrée, sa sortie et ses billes. Modifiez plutôt ces nombres dans un fichier de plateau.
