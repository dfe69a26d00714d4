advice-discard = Discard { $the_card }.
short-discard = discard { $the_card }
chance-after-each = { $player }’s chance to win after drawing each card
about-review = Click the graph to go to a turn. Once the game is over, the graph sees every hand, so it may differ from what a player could tell. Luck is what the deal, the draws and the hidden hands added. Choices is what one side’s turns cost, set against the others’, judged by what each player saw. Unexplained is the estimates’ own error: no verdict is given that it could overturn. A point is 1% of winning chance.
short-with = { $turn } with { $the_card }
differ-keeps = keeps { $the_card }
page-odds = Cards
