# Everyday words that lead to each rule in the rulebook's search.
search-P3 = setup set up deal
search-P4 = first start starts begin order clockwise
search-P5 = pick deck reshuffle
search-P6 = release come out enter start begin
search-P7 = pass skip miss stuck blocked throw away
search-P10 = seven split share
search-P11 = eight backwards reverse
search-P12 = nine split share
search-P13 = capture captures captured capturing take taking eat hit hitting bump knock out kill dislodge send sends sending back home wild
search-P14 = capture captures captured capturing take taking eat hit hitting bump knock out kill dislodge send sends sending back home jump hop overtake leap block
search-P15 = home goal end finish finishing overshoot exactly bounce
search-P16 = safe safety shelter sheltered protect protection immune refuge home goal end finish finishing overshoot exactly bounce
search-P18 = win wins winner winning aim object end victory
search-P19 = partner help opponent
