advice-discard = Défaussez { $the_card }.
short-discard = défausser { $the_card }
chance-after-each = Chances de gagner de { $player } après chaque carte piochée
about-review = Cliquez sur la courbe pour aller à un tour ; elle ne tient compte que du plateau, sans les mains. Le hasard est ce qu’une carte piochée a ajouté aux chances du joueur, par rapport à une carte moyenne ; le total compte aussi la donne. Un choix coûte ce que le meilleur coup du coach aurait ajouté. Un point vaut 1 % de chances de gagner.
short-with = { $turn } avec { $the_card }
differ-keeps = garde { $the_card }
