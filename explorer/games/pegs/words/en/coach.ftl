advice-shortcut-loss =
    A marble loses its shortcut: going back behind its entry with { $the_card }, { $held ->
        [yes] which you hold
       *[no] if you draw one
    }. The coach counts that as { $n } holes.
advice-shortcut-gain =
    A marble now has a shortcut: going back behind its entry with { $the_card }, { $held ->
        [yes] which you hold
       *[no] if you draw one
    }. The coach counts that as { $n } holes.
