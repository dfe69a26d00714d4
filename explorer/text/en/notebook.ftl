bad-strategy-kind = { $value } is not a strategy. Give one of { $known }, or a function, with no brackets after its name.
bad-strategy-raised =
    The strategy "{ $name }" stopped at line { $line } with { $cause }
    It was given this position:
    { $position }
bad-strategy-answer =
    The strategy "{ $name }" returned { $value }. It must return one of game.moves().
    It was given this position:
    { $position }
bad-strategy-refused =
    The strategy "{ $name }" returned a refusal (rule { $rule }). It must return one of game.moves().
    It was given this position:
    { $position }
bad-strategy-illegal =
    The strategy "{ $name }" returned { $move }, which is illegal here (rule { $rule }). It must return one of game.moves().
    It was given this position:
    { $position }
bad-cannot-send = A strategy or a law uses something that cannot be sent to other workers ({ $cause }). Make that thing inside the function, or leave out the executor.
lab-players = Players
lab-rotated = Yes
lab-fixed = No
lab-asked = Games asked for
column-reading = Reading
bad-no-lone-piece = This is for another game. Solving a lone piece takes two dice, and the rules as they come, with no law changed.
mark-own = your own rule
no-own-words = { $sentence }
rule-in-python = This rule has been changed in Python.
bad-own-law = This game cannot be saved or shared: its rule { $rule } was changed in Python, and a saved game holds no code. Keep or share the notebook instead.
bad-law-id = "{ $value }" will not do as a rule’s id. Use up to 10 letters and digits, beginning with a letter, such as X1.
bad-law-function = { $method } must be a function of ({ $arguments }). Give its name, with no brackets after it.
bad-law-sentence = A check of rule { $rule } returned { $value }. Return a sentence in quotes to forbid the move, and nothing to allow it.
bad-few-strategies = A tournament needs at least two strategies, each with a name of its own.
bad-rows-kind = rows cannot make a table of { $value }. It takes moves, odds, prospects, a map of squares, advice, results or a tournament.
bad-rows-per-game = Only a simulation or a tournament has a row for each game.
verdict-right = ✓ Right.
verdict-wrong = ✗ Not yet. { $hint }
verdict-blank = Write your answer in place of the three dots, and run this cell again.
hint-a-number = The answer is one number.
hint-a-chance = A chance lies between 0 and 1. For a percentage, write it in quotes with its sign.
hint-a-function = The answer is a function: give its name, with no brackets after it.
hint-numbers = The answer is a list of { $n } numbers.
hint-one-item = All are right but number { $n } in your list.
hint-rounded = That is close. Give a fraction, or at least three decimal places.
hint-game-1 = A die other than 1 and 6 earns another throw, or the 1 does not. Look at position.roll.
hint-game-1-never = No die earns another throw. Does your function return something? position.roll is a tuple, such as (3,).
hint-game-1-six = Your function replaces the whole rule, so it must speak of the 6 too.
hint-game-2 = The answer is a game of your own, such as race(8, 1) returns.
hint-game-2-stuck = { $n } games of { $total } had not ended after { $limit } turns. Is the game very long, or can a pawn get stuck?
hint-game-2-short = It lasts about { $n } turns, which is too short. Which would add more, a square or a pawn?
hint-game-2-long = It lasts about { $n } turns, which is too long. Where are turns lost?
hint-a-point = The answer is one number. Python writes decimals with a point, as in 0.25, and not with a comma.
left-out = Leaving out { $rule } changes no move. Its law only describes what the set-up or the other laws do.
bad-law-raised = The law "{ $name }" (rule { $rule }) stopped at line { $line } with { $cause }
bad-strategy-discard =
    The discard of "{ $name }" returned { $value }. It must return one of game.hand.
    It was given this position:
    { $position }
hint-game-1-colour = It does not work for { $player }. The law is for every colour.
bad-saved-other-board = This game was saved on another board than the one that "{ $name }" has now. Run the code that made that board again, and then open it.
bad-saved-other-laws = With the laws that "{ $name }" has now, these moves end in another position than the one that was saved. Run the code that made its laws again, and then open it.
