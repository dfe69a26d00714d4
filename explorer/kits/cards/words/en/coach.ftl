advice-discard = Discard { $the_card }.
advice-discard-spare = It is the least useful card in your hand.
advice-discard-useful = It could serve later, and another card is less useful.
advice-discard-scarce = It is a scarce card: keep it if you can.
