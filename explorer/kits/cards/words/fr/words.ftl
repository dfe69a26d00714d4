the-card =
    { $rank ->
        [A] l’as
        [J] le valet
        [Q] la dame
        [K] le roi
        [joker] le joker
       *[number] le { $n }
    }
card-face =
    { $rank ->
        [J] V
        [Q] D
        [K] R
        [joker] ★
       *[other] { $rank }
    }
card-name =
    { $rank ->
        [A] as
        [J] valet
        [Q] dame
        [K] roi
       *[other] { $rank }
    }
told-draw = { $player } pioche { $the_card }.
told-draw-hidden = { $player } pioche une carte.
told-card = { $player } joue { $the_card }.
told-discard = { $player } se défausse : { $the_card }{ $cited }.
told-reshuffle = La défausse est mélangée pour refaire la pioche{ $cited }.
