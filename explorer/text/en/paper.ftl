worksheet-title = { $name }: worksheet
key-title = { $name }: answer key
card-title = { $name }: the rules
sheet-number = sheet { $seed }
guide-title = Teacher’s guide
guide-minutes = Minutes
guide-plan = A 45-minute period
guide-mistakes = Mistakes to expect
guide-before-title = On paper
guide-before = In Teach, Print, download the rule card, a board and worksheets; open each file and print it. With a list of names, each pupil gets a different sheet. The answer keys are on the last pages.
guide-screen-title = On screen
guide-screen = Click a ringed piece: its legal squares light up, with the die or card that reaches them. Click any other square to read which rule forbids it. From the keyboard, Tab to the board, move with the arrows and press Enter. Each colour also has a symbol.
guide-own-title = A lesson of your own
guide-own = In Teach, press Lesson, then Set up a position. Place the pieces, and set the dice or cards. Choose a question, write a sentence and add it to your lesson. Back in Lesson, check the rule that each level is about; then try the lesson, send it to your class, download it or share it.
guide-pupils-title = With no live class
guide-pupils = With only a projector, start a game in Play and tick Analysis mode, then "Predict, then reveal" under More, and click each pupil’s guess. For homework, or on the static site, Teach gives links to a stage and to its quiz. Pupils send you the code under "My progress", which also brings their progress to any computer; an iPad forgets it after a week away. When no class is running, Teach, Class reads the codes from messages or a form’s CSV. A code is not proof against cheating.
guide-further-title = For a maths class
guide-further = Explore gives exact fractions for any position, and a lab that simulates thousands of games. Ask for a guess first: which roll offers most? Does the first player have an edge?
card-all-rules = All the rules
card-sends-back = It goes back to the start.
card-again = ✓ Throw again.
card-not-again = ✗ The next player throws.
kit-title = { $name }: a game for the table
kit-page = { $name }: board, part { $n } of { $total }
kit-counters = Counters, with a spare of each colour
kit-steps =
    Print on one side of A4 or Letter paper, at 100%. The line below should be 10 cm long.
    Cut out the board along the dashed lines, and tape its parts together from behind, as on this map.
    Glue the counters to card, and cut them out. Any 20 mm counter fits.
    Bring { $kind ->
        [cards] the decks of cards that the rules ask for
       *[dice] the dice
    }. The rule card is on the last two pages.
