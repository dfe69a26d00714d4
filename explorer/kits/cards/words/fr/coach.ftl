advice-discard = Défaussez { $the_card }.
short-discard = défausser { $the_card }
chance-after-each = Chances de gagner de { $player } après chaque carte piochée
about-review = Cliquez sur la courbe pour aller à un tour. Une fois la partie finie, elle voit toutes les mains, mais un choix est jugé d’après ce que voyait son joueur. Le hasard est ce qu’une carte piochée a ajouté aux chances du joueur, par rapport à une carte moyenne ; le total compte aussi la donne, et le sort de chaque choix face aux mains cachées. Un choix coûte ce que le meilleur coup du coach aurait ajouté ; les totaux comptent les choix de tous. « Inexpliqué » est l’erreur propre aux estimations. Un point vaut 1 % de chances de gagner.
short-with = { $turn } avec { $the_card }
differ-keeps = garde { $the_card }
page-odds = Cartes
