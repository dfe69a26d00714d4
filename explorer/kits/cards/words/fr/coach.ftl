advice-discard = Défaussez { $the_card }.
advice-discard-spare = Aucune carte de cette main ne vous manquerait moins.
advice-discard-useful = Une autre carte vous manquerait moins.
advice-discard-scarce = C’est une carte précieuse : gardez-la si possible.
