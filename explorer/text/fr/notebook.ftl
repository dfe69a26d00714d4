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
bad-cannot-send = Une stratégie ou une règle utilise un objet qui ne peut pas être envoyé à d’autres processus ({ $cause }). Créez cet objet dans la fonction, ou retirez « executor ».
lab-players = Joueurs
lab-rotated = Oui
lab-fixed = Non
lab-asked = Parties demandées
column-reading = Lecture
already-played = Déjà joué : { $move } Les conseils et leurs chiffres portent sur la fin du tour.
bad-no-lone-piece = Ceci vaut pour un autre jeu. Pour résoudre le cas d’une pièce seule, il faut deux dés, et les règles d’origine.
