advice-discard = Discard { $the_card }.
advice-discard-spare = No card in this hand would be missed less.
advice-discard-useful = Another card would be missed less.
advice-discard-scarce = It is a scarce card: keep it if you can.
