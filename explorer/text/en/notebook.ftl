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
already-played = Already played: { $move } The advice and its figures are for the rest of the turn.
bad-no-lone-piece = This is for another game. Solving a lone piece takes two dice, and the rules as they come, with no law changed.
