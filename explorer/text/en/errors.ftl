at-line = line { $n }
at-field = field "{ $name }"
bad-at = { $place }: { $cause }
bad-word =
    "{ $value }" is unknown. { $near ->
        [yes] Did you mean "{ $nearest }"? The choices are
       *[no] The choices are
    }: { $known }.
bad-key =
    "{ $value }" is not a known key. { $near ->
        [yes] Did you mean "{ $nearest }"?
       *[no] The keys are: { $known }.
    }
bad-setting = Write this setting as "{ $value }: value".
bad-colour =
    "{ $value }" is unknown. { $near ->
        [yes] Did you mean "{ $nearest }"? The choices are
       *[no] The choices are
    }: { $known }.
bad-ambiguous = "{ $value }" could mean either colour ({ $meanings }). Write the name in full.
bad-flag = "{ $value }" should be yes or no.
bad-number = "{ $value }" should be a whole number from { $low } to { $high }.
bad-seed = "{ $value }" should be a whole number from 0 up, of at most 18 digits.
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
bad-workbook = This is an archive, or a workbook that cannot be read. Save the sheet as .xlsx or CSV UTF-8, with no password, and open that.
bad-binary = This is not a text file.
bad-xml = This looks like XML or GraphML, which is for export only. Open a board file, a CSV grid or node-link JSON.
bad-empty = There is nothing to read in it.
bad-read = Cannot read { $name }: { $cause }.
bad-write = Cannot write { $name }: { $cause }.
bad-nesting = Brackets are nested more than { $limit } deep.
bad-json = This is not valid JSON ({ $cause }).
bad-several = More follows the first JSON value, and only one is expected.
bad-not-a-path = "{ $value }" should be the path of a file.
bad-other-position = This ending was solved for another position, and this one does not follow from it.
bad-wrong-game =
    { $function ->
        [yes] "{ $value }" is a function, not a game. Call it: { $value }().
       *[no] "{ $value }" is not a game. The game is the first argument.
    }
bad-not-a-code = This is neither one of our files nor a share code, which begins with RX1-.
bad-damaged-code = This code is damaged or cut short. Copy it again, whole.
bad-not-a-game = This is not a saved game or position.
bad-event = This throw, draw or move is damaged.
bad-illegal-event = This saved move breaks rule { $rule }.
bad-other-game = This belongs to another game.
bad-square = There is no square "{ $value }" on this board.
bad-players = This game takes 2 to { $most } players here, not { $n } ({ $rule }).
bad-no-piece = No piece stands on "{ $value }".
bad-no-seat = This board has no start squares for { $player }.
bad-not-playing = { $player } is not among the players.
bad-no-teams = This game has no teams.
bad-teams = Teams must include every player, be of equal size, at least two each, and sit alternately ({ $rule }).
bad-piece-count =
    { $player } has { $n ->
        [one] { $n } piece
       *[other] { $n } pieces
    } and should have { $wanted }.
bad-shared = Two pieces stand on { $square }, which holds only one.
bad-foreign = { $player } cannot stand on { $square }, which is for { $other_player } only.
bad-no-chance = Give a roll, a card or a hand to play.
bad-undirected = The graph must be directed.
bad-no-picture = This board is a free-form graph, with no picture in letters. Use JSON or GraphML.
bad-many-squares = The board has { $n } squares, past the limit of { $limit }.
bad-few-colours = At least two colours need start squares. Paint some on the start row.
bad-cut-finish = No start leads to { $square }. Join it to a lane, or remove it.
bad-cut-start = From the start square { $square } no path reaches a finish. Put a square above it, or remove it.
bad-big-ending = This ending has more than { $limit } positions, too many to solve exactly. Try again with fewer pawns in play, or nearer their finishes.
bad-not-ending = The exact solver takes two-player positions of a game with dice, between turns.
bad-strategies = Give one strategy, or one for each player.
bad-level-over = This game is already won, so there is nothing to ask.
bad-level-source = Choose the piece that the question is about.
bad-level-target = Put the star on a square.
bad-level-unsolvable = No legal turn meets this goal. Change the position, the dice or the cards.
bad-level-legal = That move is legal, so no rule forbids it.
bad-level-count = A lesson has 1 to { $limit } levels.
bad-no-exercise = No position was found in which { $rule } decides, with this board and these options.
bad-not-progress = There is no progress code here: one begins with RP1-, RP2- or RP3-.
bad-many-pupils = A class has at most { $limit } pupils.
bad-address = "{ $value }" is not a web address. It should begin with https://.
bad-repository = "{ $value }" does not name a repository, such as https://github.com/owner/name.
bad-badge = A badge is for a Binder link: leave out --hub and --site.
bad-no-address = To make a link, give the address of the site, the hub or the repository.
bad-no-remote = No git remote gives the repository’s address. Pass --repo, --hub or --site.
bad-long-link = The link would be longer than { $limit } characters. Share the code or the file instead.
bad-coordinate = "{ $value }" should be a JSON number, with no quotes, no larger than { $limit }.
bad-game-name = "{ $value }" will not do as a game’s name. Use up to 30 small letters, digits and _, beginning with a letter.
bad-game-taken = "{ $value }" is the name of one of our games. Choose another.
bad-law-answer = A check of rule { $rule } returned { $value }. Return No("reason") to forbid the move, and nothing to allow it.
bad-game-laws = None of this game’s laws has a method "{ $value }", and a game needs one.
bad-game-words = The .ftl files in { $name } lack these keys: { $value }.
bad-no-reader = The game "{ $value }" has one board, and opens no board file.
bad-no-course = This game has no course.
bad-game-board = This game has no reader of board files, so give its graph rather than a name.
bad-level-mid-turn = A level begins with a whole turn, and this one is half played. Choose the dice or the card again.
bad-big-workbook = Unpacked, the workbook is larger than the limit of { $limit } MB. Save the sheet alone.
bad-encoding = The accents cannot be read: the file’s encoding is not UTF-8 or Windows-1252, as with “CSV (Macintosh)” and “CSV (MS-DOS)”. Save it as CSV UTF-8 or .xlsx, and open that.
pupils-left-out =
    { $n ->
        [one] No sheet for { $names }, which does not look like a pupil.
       *[other] No sheet for { $names }, which do not look like pupils.
    }
