at-this-table = Variante :
without-options = La règle habituelle :
our-reading = Notre lecture :
option-land_on_own = Se poser sur sa couleur
value-send_back = renvoie au départ
value-blocked = est interdit
preset-classic = La feuille de règles
