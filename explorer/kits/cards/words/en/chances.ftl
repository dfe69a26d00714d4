chance-own =
    { $n ->
        [0] { $player } has no card to draw before playing.
       *[other] { $player } draws one card, then plays it or one from the hand.
    }
chance-by = Say { $other_player } plays now, with { $n } of the cards that { $player } has not seen.
no-hand = holds no card yet.
pack-holds = The pack has { $n } cards: { $each } of each rank, and jokers: { $jokers }.
discards-are =
    { $n ->
        [0] There are no discards.
       *[other] Discards ({ $n }): { $cards }.
    }
stock-empty = The stock is empty, so the next card comes from the discards.
why-cards = Of the { $total } cards that could come, those that do it number { $sum }.
why-whole-hand = A hand of { $n } fails only if every card of it does:
why-held = It is certain, whatever is drawn. The hand already has what it takes: { $cards }.
why-playable = It is impossible, whatever is drawn. The hand already has something to play: { $cards }.
why-drawn = No card is left to draw this turn, so the hand alone decides.
method = Look at the hand first. If it does not settle the matter, find the ranks that do it, and count them among the { $total } cards that could come.
method-hand = Find the chance that none of the { $n } cards does it, taking them one after another from the { $total } unseen. Then take that from 1.
verdict-high = That is too high. Which ranks really do it, and how many of each are still unseen?
verdict-low = That is too low. Have you tried every rank, and looked at the hand?
verdict-hand = That is the chance for one card drawn, but the hand counts too.
verdict-one-card = That is the chance for one card, and the opponent has { $n }.
verdict-added = Adding the chances of { $n } cards counts some hands more than once. Start from the chance that none of them does it.
verdict-seen = That counts the whole pack. The cards that can be seen cannot be drawn: { $total } are left.
verdict-ranks = The ranks are not equally likely. Count cards: { $total } could come.
