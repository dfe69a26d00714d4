advice-discard = Discard { $the_card }.
advice-discard-scarce = It is a scarce card: keep it if you can.
advice-discard-spare = You can spare it.
