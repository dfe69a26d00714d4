no-empty = Nothing stands on { $square }: choose a marble to move.
no-not-yet = With these house rules, you move only { $other_player }’s marbles, until they are all in the goal.
no-same-marble = The second part of a split goes to another marble.
no-idle-card = With these house rules, { $the_card } does nothing.
no-pass-own = With { $the_card } this marble would pass one of its own colour, and the house rules forbid that.
no-goal-taken = With { $the_card } this marble would end on { $square }, which is taken. A marble in the goal cannot be sent back.
no-own-marble = With { $the_card } this marble would land on its own colour, on { $square }, and the house rules forbid that.
no-entry-taken = With { $the_card }, a teammate’s marble would go to its entry hole, where a marble of its colour already stands.
no-one-marble = You must split { $the_card } between two marbles, and only one is out.
no-not-alone = Another marble can move, so { $the_card } must be split between two.
no-split-strands = That would leave { $rest } of { $the_card } unplayable: no other marble can take it, and a card is played whole.
no-exit-only = A marble brought out with { $the_card } goes to its exit hole, { $target }, and no farther.
no-already-out = This marble is already out, and { $the_card } only brings marbles out.
no-leap-from = To play { $the_card } that way, the marble must be on the track.
no-leap-to = You can aim { $the_card } only at a marble on the track, never at a start area or a goal.
no-jump-target = With { $the_card } a marble must land on an opponent’s marble, and there is none on { $square }.
no-swap-target = A swap needs a marble of another colour, and there is none on { $square }.
no-no-release = This marble is in the start area, and { $the_card } does not bring it out.
no-to-start = A marble goes to a start area only when it is sent back.
no-foreign-goal = That goal is for { $other_player } only.
no-goal-backward = Here { $the_card } moves backward, and no marble enters, leaves or moves in a goal backward.
no-goal-forward = In the goal a marble only moves forward.
no-could-turn-in = With { $the_card } this marble can enter its goal, so it may not go on to { $square }.
no-past-entry = After its entry hole a marble turns into its goal: { $the_card } cannot take it on to { $square }.
no-must-split = One marble cannot take all { $n }: { $the_card } must be split between two.
no-only-back = Here { $the_card } moves backward, never forward.
no-only-forward = Here { $the_card } moves forward, never backward.
no-exact-goal =
    The goal takes an exact count: { $square } is { $needed ->
        [one] { $needed } hole
       *[other] { $needed } holes
    } away, which { $the_card } does not give here.
no-split-count = With { $the_card } there are { $n } holes to play in all, and no share of them ends on { $square }.
no-rest-count =
    The rest of the split is exactly { $n ->
        [one] { $n } hole
       *[other] { $n } holes
    }, which does not end on { $square }.
no-back-count =
    With { $the_card } a marble goes exactly { $n ->
        [one] { $n } hole
       *[other] { $n } holes
    } back, which does not end on { $square }.
no-count =
    With { $the_card } a marble goes exactly { $n ->
        [one] { $n } hole
       *[other] { $n } holes
    } forward, which does not end on { $square }.
no-must-play = You can play { $the_card }, and a player who can play must.
brief-not-yet = Not that colour yet.
brief-same-marble = Move another marble.
brief-idle-card = That card does nothing.
brief-pass-own = Your marble is in the way.
brief-goal-taken = That hole is taken.
brief-own-marble = Your marble is there.
brief-entry-taken = Their entry is taken.
brief-one-marble = You need two marbles.
brief-not-alone = Share it between two.
brief-split-strands = Play the whole card.
brief-exit-only = Only to the exit hole.
brief-already-out = It is out already.
brief-leap-from = Only from the track.
brief-leap-to = Only onto the track.
brief-jump-target = Land on an opponent.
brief-swap-target = Pick another colour.
brief-no-release = This card cannot bring it out.
brief-to-start = Not back to the start.
brief-foreign-goal = Not your goal.
brief-goal-backward = Not backward in the goal.
brief-goal-forward = Only forward here.
brief-could-turn-in = Turn into your goal.
brief-past-entry = Turn into your goal.
brief-must-split = Share it between two.
brief-only-back = This card goes backward.
brief-only-forward = This card goes forward.
brief-exact-goal = You need exactly { $needed }.
brief-split-count = Only { $n } to share.
brief-rest-count = Move exactly { $n }.
brief-back-count = Go back exactly { $n }.
brief-count = Move exactly { $n }.
brief-must-play = You can play.
