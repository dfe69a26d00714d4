differ-home =
    mène { $n ->
        [one] une bille
       *[other] deux billes
    } à l’arrivée
differ-out = sort une bille
differ-nearer =
    avance { $n ->
        [one] d’un trou
       *[other] de { $n } trous
    } de plus
differ-ready = peut mener une bille à l’arrivée avec la prochaine carte ({ $often })
differ-holds-the-card = vous laisse une carte qui mène une bille à l’arrivée
differ-shortcut = laisse une bille là où { $the_card } la fait reculer derrière son entrée
