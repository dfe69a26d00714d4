advice-home =
    mène { $n ->
        [one] une bille
       *[other] deux billes
    } à l’arrivée
advice-out = sort une bille
advice-nearer =
    rapproche de l’arrivée { $n ->
        [one] d’un trou
       *[other] de { $n } trous
    }
advice-shortcut-loss =
    Une bille perd son raccourci : reculer derrière son entrée avec { $the_card }, { $held ->
        [yes] que vous avez en main
       *[no] si vous piochez cette carte
    }.
advice-shortcut-gain =
    Une bille a maintenant un raccourci : reculer derrière son entrée avec { $the_card }, { $held ->
        [yes] que vous avez en main
       *[no] si vous piochez cette carte
    }.
