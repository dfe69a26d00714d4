figure-pieces = Pièces
figure-with =
    Avec { $face ->
        [faceA] un as
        [faceJ] un valet
        [faceQ] une dame
        [faceK] un roi
       *[other] un { $n }
    }
figure-capture = prise
figure-more-ways = … et { $n } de plus
figure-slider =
    { $by ->
        [roll] Lancer :
        [rank] Carte :
       *[die] Dé :
    }
figure-graph = Un graphe de { $nodes } sommets et { $edges } arêtes
figure-followed = depuis { $the_source }
figure-others = depuis ailleurs
figure-split = { $face }, partagé
figure-reach =
    { $by ->
        [roll] Ce que chaque lancer atteint
        [rank] Ce que chaque carte atteint
       *[die] Ce que chaque dé atteint
    }
bad-heat = « { $value } » devrait donner un nombre pour chaque case, comme le fait un dict.
bad-heat-number = « { $value } » devrait être un nombre.
