advice-shortcut-loss =
    Une bille perd son raccourci : reculer derrière son entrée avec { $the_card }, { $held ->
        [yes] que vous avez en main
       *[no] si vous piochez cette carte
    }. Le coach l’estime à { $n } trous.
advice-shortcut-gain =
    Une bille a maintenant un raccourci : reculer derrière son entrée avec { $the_card }, { $held ->
        [yes] que vous avez en main
       *[no] si vous piochez cette carte
    }. Le coach l’estime à { $n } trous.
