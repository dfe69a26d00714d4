advice-discard = Discard { $the_card }.
short-discard = discard { $the_card }
chance-after-each = { $player }’s chance to win after drawing each card
about-review = Click the graph to go to a turn; it goes by the board alone, with no hand. Luck is what a card drawn added to its player’s chance, against an average card; the total counts the deal too. A choice costs what the coach’s best would have added. A point is 1% of winning chance.
short-with = { $turn } with { $the_card }
differ-keeps = keeps { $the_card }
