roll-chance = { $roll }: the chance of drawing one is { $chance }.
batch-of =
    { $size ->
        [0] { $n } tries
        [1] { $n } draws
       *[other] { $n } hands
    }
cells-light = Click a rank to light its squares.
cells-move = Click a green rank to see its move.
chance-past = The chances here are those before this turn’s card is drawn.
assumes-together = The figure for all opponents is an estimate, not exact: it takes their hands to be independent, and the position to stay as it is.
view-rolls = All cards
best-and-worst = { $player }’s chance to win is highest after drawing: { $best }; lowest: { $worst }.
best-and-worst-held = No card is drawn this turn. { $player }’s best card: { $best }; the worst: { $worst }.
no-draw-comes = This hand was set by hand, so Play will draw no card for it. The figures are the winning chances after playing each card.
table-key = Each rank shows the winning chance if it is drawn, out of the { $total } cards that could come. The ranks in your hand have a purple frame. Click one to see its best play.
assumes-ahead = An estimate: each turn this piece plays one card, whole, drawn from those that you have not seen. Your hand is not used, and the other pieces stand still.
why-ahead = Each cell gives the chance once that rank has come first and been played well. The chance is their mean, with each rank counted once for each of its unseen cards.
