advice-home =
    brings { $n ->
        [one] a marble
       *[other] two marbles
    } home
advice-out = brings a marble out
advice-nearer =
    gets { $n ->
        [one] one hole
       *[other] { $n } holes
    } nearer home
advice-shortcut-loss =
    A marble loses its shortcut: going back behind its entry with { $the_card }, { $held ->
        [yes] which you hold
       *[no] if you draw one
    }.
advice-shortcut-gain =
    A marble now has a shortcut: going back behind its entry with { $the_card }, { $held ->
        [yes] which you hold
       *[no] if you draw one
    }.
