hint-graph-1 = Chaque terme vaut un peu plus du double du précédent. Où avez-vous déjà vu ce qui reste ?
hint-graph-1-double = Doubler ne suffit pas tout à fait : deux fois 17 font 34, et non 41. Que reste-t-il ?
hint-graph-1-sum = Essayez votre règle sur les termes connus : 7 + 17 ne font pas 41.
hint-graph-2 = Un chemin finit en path[-1]. Rassemblez ces fins pour chaque dé de 1 à 6, et comptez chaque case une seule fois.
hint-graph-2-paths = Ce sont les nombres de chemins. Un ensemble (set) ne garde chaque case qu’une fois.
hint-graph-3 = Un pion ne peut pas monter tout droit : regardez où mènent les flèches. NetworkX a une fonction pour les plus courts chemins.
hint-graph-3-squares = Comptez les pas, et non les cases.
hint-safety-1 = Avec k = 3, vous devez retrouver ce que nous avons compté plus haut. Fraction(k, 6) garde la valeur exacte.
hint-safety-1-miss = Ce sont les probabilités que les deux dés manquent.
hint-safety-1-added = Additionner les deux dés compte deux fois les lancers où les deux touchent.
hint-safety-2 = Donnez, entre guillemets, une case que Rouge peut atteindre. Affichez d’abord position("h3", "red").throw(1, 2).moves().
hint-safety-2-risky = En { $name }, le danger vaut { $chance }, et Rouge peut mieux faire. Regardez la couleur des cases.
hint-safety-3 = Placez Rouge en h8, et comparez danger avec et sans extra_throws=1.
hint-safety-3-whole = C’est le danger total. Quelle part le lancer supplémentaire y ajoute-t-il ?
hint-fairness-1 = results.share transforme un nombre de victoires en une estimation, qui a un low et un high.
hint-fairness-2 = La réponse est ce que renvoie simulate.
hint-fairness-2-greedy = Les deux joueurs doivent être « greedy » : simulate a un argument nommé strategies.
hint-fairness-2-board = Ce ne sont pas des parties à deux sur le petit plateau : sniggle a un argument nommé board.
hint-fairness-2-few = Avec si peu de parties, l’intervalle est trop large pour conclure.
hint-fairness-3 = Écrivez que la marge vaut un demi-point, élevez au carré, et isolez n.
hint-fairness-3-point = Un point vaut un centième. Combien vaut un demi-point, en écriture décimale ?
hint-markov-1 = Quel est le seul dé qui mène le pion de left8 à l’arrivée ? Il reste si aucun dé ne le montre, à aucun des deux lancers.
hint-markov-1-once = C’est la probabilité pour un seul lancer de deux dés.
hint-markov-1-leaves = C’est la probabilité qu’il parte.
hint-markov-1-added = Les deux lancers doivent échouer : leurs probabilités ne s’additionnent pas.
hint-markov-2 = Utilisez after, et lisez la ligne de la case d’arrivée. Attention, P ** 8 n’est pas une puissance de matrice.
hint-markov-2-exactly = C’est la probabilité d’arriver au huitième lancer. Un pion arrivé plus tôt compte aussi.
hint-markov-2-early = Il manque un lancer.
hint-markov-2-late = Il y a un lancer de trop.
hint-markov-3 = Affichez la probabilité d’être arrivé après 1, 2, 3… lancers, et guettez le moment où elle dépasse 0,9.
hint-markov-3-short = Après ce nombre de lancers, la probabilité est encore un peu en dessous de 0,9.
hint-strategy-1 =
    Ici, elle pouvait déloger un adversaire, et ne l’a pas fait. Regardez les hits de chaque coup.
    { $position }
hint-strategy-1-own =
    Ici, elle a délogé l’un de ses propres pions. Chaque hit a une couleur (colour).
    { $position }
hint-strategy-2 = Gardez les lignes dont winning_strategy vaut "greedy", puis prenez la moyenne de leurs turns, au dixième.
hint-strategy-2-all = C’est la moyenne de toutes les parties, quel que soit le gagnant.
hint-strategy-2-other = Ce sont les parties gagnées par l’autre stratégie.
hint-strategy-3 = Elle a gagné { $n } parties sur { $total }. Que fait gagner un coup, en tours ? Que perd un pion délogé, et à qui est-il ?
hint-strategy-3-luck = Elle a gagné { $n } parties sur { $total }, ce que le hasard peut expliquer. Déloge-t-elle parfois son propre pion ? Préfère-t-elle déloger un pion très avancé ?
hint-law-1 = Un pion peut encore être délogé dans une voie. Renvoyez une phrase quand la cible est de type "lane" et a un occupant.
hint-law-1-empty = Elle interdit aussi de se poser sur une case vide.
hint-law-1-field = Elle interdit aussi de déloger hors des voies. Regardez le type (kind) de la cible.
hint-law-1-none = Elle échoue sur une case vide, où move.occupant vaut None.
hint-law-1-colour = Dans une voie, { $piece } peut encore se poser sur { $other_piece }. La règle vaut pour toutes les couleurs.
right-strategy-3 = Elle a gagné { $n } parties sur { $total }. L’intervalle à 95 % va de { $low } % à { $high } %.
hint-luck-1 = Un lancer est chanceux si son luck dépasse 0. Additionnez les probabilités de ces lancers.
hint-luck-1-alike = Les 21 lancers ne sont pas équiprobables : 2 et 5 sort de deux façons, et un double d’une seule.
hint-luck-2 = Parmi les tours dont colour vaut blue, cherchez celui qui a le plus grand loss.
hint-luck-2-unlucky = C’était le pire lancer de Bleu, et un lancer n’est pas un choix.
hint-luck-3 = Additionnez les probabilités binomiales de gagner plus de la moitié de n parties, pour n = 1, 3, 5…
hint-luck-3-short = Avec ce nombre de parties, la probabilité est encore un peu en dessous de 0,9.
hint-luck-3-wins = C’est le nombre de victoires qui donne le match. Combien compte-t-il de parties ?
