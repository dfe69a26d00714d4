advice-discard = Défaussez { $the_card }.
short-discard = défausser { $the_card }
chance-after-each = Chances de gagner de { $player } après chaque carte piochée
about-review = Cliquez sur la courbe pour aller à un tour. Une fois la partie finie, la courbe voit toutes les mains et peut donc s’écarter de ce qu’un joueur pouvait savoir. Le hasard est ce qu’ont apporté la donne, la pioche et les mains cachées. Les choix comparent ce qu’ont coûté les coups de chacun, d’après ce qu’il voyait. L’inexpliqué est l’erreur des estimations : aucun verdict n’est donné s’il peut le renverser. Un point vaut 1 % de chances de gagner.
short-with = { $turn } avec { $the_card }
differ-keeps = garde { $the_card }
page-odds = Cartes
