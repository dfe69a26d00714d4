advice-discard = Discard { $the_card }.
short-discard = discard { $the_card }
chance-after-each = { $player }’s chance to win after drawing each card
about-review = Click the graph to go to a turn. It sees every hand once the game is over, but a choice is judged by what its player saw. Luck is what a card drawn added to its player’s chance, against an average card; the total also counts the deal, and how each choice fared against the hidden hands. A choice costs what the coach’s best would have added; the totals count everyone’s choices. “Unexplained” is the estimates’ own error. A point is 1% of winning chance.
short-with = { $turn } with { $the_card }
differ-keeps = keeps { $the_card }
page-odds = Cards
