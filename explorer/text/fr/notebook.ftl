bad-strategy-kind = { $value } n’est pas une stratégie. Donnez un nom parmi { $known }, ou une fonction, sans parenthèses après son nom.
bad-strategy-raised =
    La stratégie « { $name } » s’est arrêtée à la ligne { $line } sur { $cause }
    Elle avait reçu cette position :
    { $position }
bad-strategy-answer =
    La stratégie « { $name } » a renvoyé { $value }. Elle doit renvoyer un coup de game.moves().
    Elle avait reçu cette position :
    { $position }
bad-strategy-refused =
    La stratégie « { $name } » a renvoyé un refus (règle { $rule }). Elle doit renvoyer un coup de game.moves().
    Elle avait reçu cette position :
    { $position }
bad-strategy-illegal =
    La stratégie « { $name } » a renvoyé { $move }, interdit ici (règle { $rule }). Elle doit renvoyer un coup de game.moves().
    Elle avait reçu cette position :
    { $position }
bad-cannot-send = Une stratégie ou une loi utilise un objet qui ne peut pas être envoyé aux autres processus ({ $cause }). Créez cet objet dans la fonction, ou retirez « executor ».
lab-players = Joueurs
lab-rotated = Oui
lab-fixed = Non
lab-asked = Parties demandées
column-reading = Lecture
bad-no-lone-piece = Ceci vaut pour un autre jeu. Pour résoudre le cas d’une pièce seule, il faut deux dés, et les règles d’origine.
mark-own = votre propre règle
no-own-words = { $sentence }
rule-in-python = Cette règle a été modifiée en Python.
bad-own-law = Cette partie ne peut être ni enregistrée ni partagée : sa règle { $rule } a été modifiée en Python, et une partie enregistrée ne contient pas de code. Gardez ou partagez plutôt le carnet.
bad-law-id = « { $value } » ne convient pas comme identifiant de règle. Prenez au plus 10 lettres et chiffres, en commençant par une lettre, par exemple X1.
bad-law-function = { $method } doit être une fonction de ({ $arguments }). Donnez son nom, sans parenthèses après.
bad-law-sentence = Un contrôle de la règle { $rule } a renvoyé { $value }. Renvoyez une phrase entre guillemets pour interdire le coup, et rien pour le permettre.
bad-few-strategies = Un tournoi demande au moins deux stratégies, chacune avec son propre nom.
bad-rows-kind = rows ne sait pas mettre { $value } en tableau. Il faut des coups, des probabilités, une carte des cases, des conseils, des résultats ou un tournoi.
bad-rows-per-game = Seuls une simulation et un tournoi ont une ligne par partie.
verdict-right = ✓ C’est juste.
verdict-wrong = ✗ Pas encore. { $hint }
verdict-blank = Écrivez votre réponse à la place des trois points, puis relancez cette cellule.
hint-a-number = La réponse est un seul nombre.
hint-a-chance = Une probabilité est comprise entre 0 et 1. Pour un pourcentage, écrivez-le entre guillemets, avec son signe.
hint-a-function = La réponse est une fonction : donnez son nom, sans parenthèses après.
hint-numbers = La réponse est une liste de { $n } nombres.
hint-one-item = Tout est juste, sauf le numéro { $n } de votre liste.
hint-rounded = C’est proche. Donnez une fraction, ou au moins trois décimales.
hint-game-1 = Un autre dé que 1 et 6 fait rejouer, ou bien le 1 ne fait pas rejouer. Regardez position.roll.
hint-game-1-never = Aucun dé ne fait rejouer. Votre fonction renvoie-t-elle quelque chose ? position.roll est un tuple, comme (3,).
hint-game-1-six = Votre fonction remplace toute la règle : elle doit donc aussi parler du 6.
hint-game-2 = La réponse est une partie de votre propre jeu, comme en renvoie race(8, 1).
hint-game-2-stuck = { $n } parties sur { $total } n’étaient pas finies après { $limit } tours. Le jeu est-il très long, ou un pion peut-il rester bloqué ?
hint-game-2-short = Il dure environ { $n } tours : c’est trop court. Qu’est-ce qui l’allongerait le plus, une case ou un pion ?
hint-game-2-long = Il dure environ { $n } tours : c’est trop long. Où perd-on des tours ?
hint-a-point = La réponse est un seul nombre. En Python, un nombre décimal s’écrit avec un point, comme 0.25, et non avec une virgule.
left-out = Retirer { $rule } ne change aucun coup. Cette règle ne fait que décrire la mise en place ou l’effet des autres.
bad-law-raised = La fonction « { $name } » (règle { $rule }) s’est arrêtée à la ligne { $line } sur { $cause }
bad-strategy-discard =
    La fonction discard de « { $name } » a renvoyé { $value }. Elle doit renvoyer une carte de game.hand.
    Elle avait reçu cette position :
    { $position }
hint-game-1-colour = Cela ne marche pas pour { $player }. La règle vaut pour toutes les couleurs.
bad-saved-other-board = Cette partie a été enregistrée sur un autre plateau que le plateau actuel de « { $name } ». Relancez le code qui a créé ce plateau, puis ouvrez-la.
bad-saved-other-laws = Avec les règles actuelles de « { $name } », ces coups mènent à une autre position que celle qui a été enregistrée. Relancez le code qui a créé ses règles, puis ouvrez-la.
