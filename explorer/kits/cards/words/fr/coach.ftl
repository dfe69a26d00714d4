advice-discard = Défaussez { $the_card }.
advice-discard-scarce = C’est une carte précieuse : gardez-la si possible.
advice-discard-spare = Vous pouvez vous en passer.
