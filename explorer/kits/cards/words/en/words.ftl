the-card =
    { $rank ->
        [A] the ace
        [J] the jack
        [Q] the queen
        [K] the king
        [joker] the joker
       *[number] the { $n }
    }
card-face =
    { $rank ->
        [joker] ★
       *[other] { $rank }
    }
card-name =
    { $rank ->
        [A] ace
        [J] jack
        [Q] queen
        [K] king
       *[other] { $rank }
    }
told-draw = { $player } draws { $the_card }.
told-draw-hidden = { $player } draws a card.
told-card = { $player } plays { $the_card }.
told-discard = { $player } discards { $the_card }{ $cited }.
told-reshuffle = The discards are shuffled into a new stock{ $cited }.
