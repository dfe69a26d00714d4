bad-roll = A roll is two dice, such as [3, 1], not "{ $value }".
bad-die = A die shows 1 to 6, not { $value }.
bad-no-cards = This game has no cards.
bad-single-roll = A roll is one die, such as [3], not "{ $value }".
