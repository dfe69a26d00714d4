differ-home =
    brings { $n ->
        [one] a marble
       *[other] two marbles
    } home
differ-out = brings a marble out
differ-nearer =
    ends { $n ->
        [one] one hole
       *[other] { $n } holes
    } nearer home than the other
differ-ready = can bring a marble home with the next card ({ $often })
differ-holds-the-card = has a card ready to bring a marble home
differ-shortcut = leaves a marble where { $the_card } takes it back behind its entry
