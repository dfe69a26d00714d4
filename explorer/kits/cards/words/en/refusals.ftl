no-wait = Draw a card first.
no-no-such-card = You do not hold { $the_card }.
