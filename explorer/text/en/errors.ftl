at-line = line { $n }
at-field = field "{ $name }"
bad-at = { $place }: { $cause }
bad-word = "{ $value }" is unknown. Did you mean "{ $nearest }"? The choices are: { $known }.
bad-key = "{ $value }" is not a known key. Did you mean "{ $nearest }"?
bad-setting = Write this setting as "{ $value }: value".
bad-ambiguous = "{ $value }" could mean either colour ({ $meanings }). Write the name in full.
bad-flag = "{ $value }" should be yes or no.
bad-number = "{ $value }" should be a whole number from { $low } to { $high }.
bad-not-text = "{ $value }" should be text.
bad-not-list = "{ $value }" should be a list.
bad-not-object = "{ $value }" should be a JSON object, in braces.
bad-long-text = This is longer than the limit of { $limit } characters.
bad-long-list = This list is longer than the limit of { $limit } items.
bad-long-number = A number here has too many digits.
bad-long-game = The game has reached the limit of { $limit } throws, draws and moves.
bad-twice = "{ $value }" is given twice. Keep one.
bad-missing = This is missing.
bad-version = This is version { $found }, and this release reads up to version { $latest }. Update Rules Explorer.
bad-many-lines = The file has more than { $limit } lines.
bad-big-file = The file is larger than the limit of { $limit } MB.
bad-big-code = Unpacked, the code is larger than the limit of { $limit } MB.
bad-workbook = This is a workbook or an archive. Save the sheet as CSV and open that.
bad-binary = This is not a text file.
bad-xml = This looks like XML or GraphML, which is for export only. Open a board file, a CSV grid or node-link JSON.
bad-empty = There is nothing to read in it.
bad-read = Cannot read { $name }: { $cause }.
bad-write = Cannot write { $name }: { $cause }.
bad-nesting = Brackets are nested more than { $limit } deep.
bad-json = This is not valid JSON ({ $cause }).
bad-several = More follows the first JSON value, and only one is expected.
bad-not-a-code = This is neither one of our files nor a share code, which begins with RX1-.
bad-damaged-code = This code is damaged or cut short. Copy it again, whole.
bad-not-a-game = This is not a saved game or position.
bad-event = This throw, draw or move is damaged.
bad-illegal-event = This saved move breaks rule { $rule }.
bad-other-game = This belongs to the other game.
bad-square = There is no square "{ $value }" on this board.
bad-players = This game takes 2 to { $most } players here, not { $n } ({ $rule }).
bad-no-seat = This board has no start squares for { $player }.
bad-not-playing = { $player } is not among the players.
bad-no-teams = This game has no teams.
bad-teams = Teams must include every player, be of equal size, at least two each, and sit alternately (P1).
bad-piece-count =
    { $player } has { $n ->
        [one] { $n } piece
       *[other] { $n } pieces
    } and should have { $wanted }.
bad-shared = Two pieces stand on { $square }, which holds only one.
bad-foreign = { $player } cannot stand on { $square }, which is for { $other_player } only.
bad-stranded = { $player }’s pawns in a lane do not each have a free finish square ahead or beside them (S19).
bad-roll = A roll is two dice, such as [3, 1], not "{ $value }".
bad-die = A die shows 1 to 6, not { $value }.
bad-no-cards = This game has no cards.
bad-no-chance = Give a roll, a card or a hand to play.
bad-card-and-hand = Give "card" or "hand", not both.
bad-empty-hand = The player must hold at least one card.
bad-many-cards = There are { $n } copies of { $the_card } here, and the decks hold { $limit }.
bad-few-cards = The decks hold { $n } cards, too few for these hands and a stock. Use more decks or smaller hands.
bad-all-in-hands = Every copy of { $the_card } is in someone’s hand.
bad-discard = Name a card of the hand to discard.
bad-action = "{ $value }" is not an action. Write release, forward N, back N, split N, opposite N, jump or swap.
bad-no-release = Nobody could finish: no card releases a marble. Give a card "release", or allow a free release.
bad-no-way-home = Nobody could finish: no run of these cards brings a marble to { $square }. Add a card such as "forward 1".
bad-off-side = This hole is not on the side: choose 0 to { $last }.
bad-edited-track = This graph is not the track that its holes, entry, exit and marbles describe. Change those numbers in a board file instead.
bad-undirected = The graph must be directed.
bad-no-picture = This board is a free-form graph, with no picture in letters. Use JSON or GraphML.
bad-cell = "{ $value }" is not a square. Write a colour, a dot for white, or x for no square.
bad-columns = A board has 2 to { $limit } columns, not { $n }.
bad-rows = A board has at most { $limit } rows.
bad-ragged =
    This row has { $n ->
        [one] { $n } square
       *[other] { $n } squares
    } and the others have { $wanted }. Write x where there is no square.
bad-no-grid = No grid was found. It needs a finish row, at least one field row and a start row, with spaces between squares.
bad-blank-row = This empty row could be white squares or just a gap. Put a dot in it, or delete it.
bad-row-order = The finish row goes at the top and the start row at the bottom, with the field between.
bad-gate = The gate is one row, with two stars side by side and dots elsewhere.
bad-many-squares = The board has { $n } squares, past the limit of { $limit }.
bad-many-pawns = { $player } has more than { $limit } start squares. Remove some.
bad-few-colours = At least two colours need start squares. Paint some on the start row.
bad-unmatched =
    { $player } has { $starts ->
        [one] { $starts } start square
       *[other] { $starts } start squares
    } and { $finishes ->
        [one] { $finishes } finish square
       *[other] { $finishes } finish squares
    }. Add what is missing, or remove one such as { $square }.
bad-edge = The edge from { $square } to { $target } leaves a finish square or enters a start square. Remove it.
bad-loop = A loop runs through { $square }. Remove one of its edges: only a sideways edge may have a way back.
bad-no-gate = No start square leads to the gate. Put squares below the gate, or move it.
bad-shortcut = From { $square } a pawn can finish without passing the gate. Remove the edge that goes round it.
bad-cut-finish = No start leads to { $square }. Join it to a lane, or remove it.
bad-cut-start = From the start square { $square } no path reaches a finish. Put a square above it, or remove it.
bad-dead-end = The square { $square } is a dead end. Add a square that leads on from it, or remove it.
bad-cut-off = From { $square }, { $player } cannot reach all its finish squares. Join it to the gate before them, or remove it.
bad-dense = From { $square } one die reaches more than { $limit } squares. Remove some edges.
bad-big-ending = This ending has more than { $limit } positions, too many to solve exactly. Try fewer pawns in play, or the mini board.
bad-not-ending = The exact solver takes two-player Sniggle positions, between turns.
bad-strategies = Give one strategy, or one for each player.
bad-level-over = This game is already won, so there is nothing to ask.
bad-level-source = Choose the piece that the question is about.
bad-level-target = Put the star on a square.
bad-level-unsolvable = No legal turn meets this goal. Change the position, the dice or the cards.
bad-level-legal = That move is legal, so no rule forbids it.
bad-level-count = A lesson has 1 to { $limit } levels.
bad-no-exercise = No position was found in which { $rule } decides, with this board and these options.
bad-not-progress = There is no progress code here: one begins with RP1-.
bad-address = "{ $value }" is not a web address. It should begin with https://.
bad-repository = "{ $value }" does not name a repository, such as https://github.com/owner/name.
bad-no-address = To make a link, give the address of the site, the hub or the repository.
bad-no-remote = No git remote gives the repository’s address. Pass --repo, --hub or --site.
bad-long-link = The link would be longer than { $limit } characters. Share the code or the file instead.
bad-coordinate = "{ $value }" should be a JSON number, with no quotes, no larger than { $limit }.
