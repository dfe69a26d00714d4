bad-card-and-hand = Give "card" or "hand", not both.
bad-empty-hand = The player must hold at least one card.
bad-many-cards = There are { $n } copies of { $the_card } here, and the decks hold { $limit }.
bad-few-cards = The decks hold { $n } cards, too few for these hands and a stock. Use more decks or smaller hands.
bad-no-jokers = These rules have no jokers.
bad-all-in-hands = Every copy of { $the_card } is in someone’s hand.
bad-discard = Name a card of the hand to discard.
