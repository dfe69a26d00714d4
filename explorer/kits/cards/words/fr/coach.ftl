advice-discard = Défaussez { $the_card }.
advice-discard-spare = C’est la carte la moins utile de votre main.
advice-discard-useful = Elle pourra servir plus tard, et une autre carte est moins utile.
advice-discard-scarce = C’est une carte précieuse : gardez-la si possible.
