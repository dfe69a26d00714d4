# Everyday words that lead to each rule in the rulebook's search.
search-S1 = setup set up begin number
search-S2 = win wins winner winning aim object end victory
search-S3 = first start starts begin order clockwise
search-S4 = roll dice total sum add
search-S8 = again extra reroll pair
search-S9 = capture captures captured capturing take taking eat hit hitting bump knock out kill dislodge send sends sending back home
search-S10 = safe safety shelter sheltered protect protection immune refuge capture captures captured capturing take taking eat hit hitting bump knock out kill dislodge send sends sending back home
search-S12 = jump hop overtake leap block
search-S13 = pass skip miss stuck blocked
search-S14 = direction left right backwards diagonal
search-S16 = gate door middle
search-S18 = home goal end finish finishing overshoot exactly bounce
search-S19 = home goal end finish finishing overshoot exactly bounce
search-S20 = capture captures captured capturing take taking eat hit hitting bump knock out kill dislodge send sends sending back home
