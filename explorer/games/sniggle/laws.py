"""The rules of Sniggle, in the order of the rule sheet. Read them beside docs/rules.md.

Each rule is a class, with a few of these methods:

    check_piece    may this pawn move at all?     check_pass   may the player lose the turn?
    check_route    can it get there?              actions      what a die lets a pawn do
    check_landing  may it stop there?             then         what happens once it has landed
    check_turn     what about the other die?      shapes       did this rule matter to a legal move?

A check forbids by returning No("reason"); the sentence for that reason is in words/en/refusals.ftl.
"sheet" marks what the sheet says, "reading" our choice where it is silent, and "both" a rule with some of each.
A move's `path` follows the board's arrows for exactly the die's number of steps. It is empty if there is no such path.
"""

from explorer.engine import DieOrCard, InvalidInput
from explorer.engine.board import Square, each_leads_to_its_own, kinds_of_step, steps_back
from explorer.engine.laws import Action, Attempt, Law, Laws, No, Piece, Position

LAWS = Laws()
rule = LAWS.rule


@rule("S1", "sheet", about="players")
class PlayersAndPawns(Law):
    """Two, three or four play. Each takes a colour and puts its pawns on the squares of that colour at the bottom."""


@rule("S2", "sheet")
class Winning(Law):
    """The first to have all four pawns on the squares of that colour at the top wins."""

    def has_won(self, position: Position, colour: str) -> bool:
        return all(pawn.square.kind == "finish" for pawn in position.pieces(colour))


@rule("S3", "both")
class WhoPlays(Law):
    """Everyone throws the dice; the highest starts; play goes clockwise."""

    def check_piece(self, position: Position, move: Attempt) -> No | None:
        if move.colour != position.turn:
            return No("not-yours", "sheet", other=position.turn)


@rule("S4", "sheet", about="turn")
class TwoDiceTwoPawns(Law):
    """A turn is a throw of two dice and a move of two different pawns, each by exactly one die."""

    def actions(self, position: Position, using: DieOrCard) -> list[Action]:
        die = int(using)
        other_die = 0 if position.moved else sum(position.roll) - die
        return [Action("go", steps=die, rest=other_die)]

    def check_piece(self, position: Position, move: Attempt) -> No | None:
        if move.piece == position.moved:
            return No("moved")
        if move.die not in position.to_play:
            return No("no-such-die")

    def check_route(self, position: Position, move: Attempt) -> No | None:
        if move.path or not move.source.leads_to(move.target):
            return None
        if takes_the_total(move) and not is_last_pawn(position):
            return No("total", n=distance(move))
        if distance(move) > move.die:
            return No("too-far", n=distance(move))
        return No("wrong-count", n=distance(move))

    def shapes(self, position: Position, move: Attempt) -> bool:
        return not position.strands(move)


@rule("S5", "both")
class LastPawn(Law):
    """A player with one pawn left in play chooses either die."""

    def check_route(self, position: Position, move: Attempt) -> No | None:
        if takes_the_total(move) and is_last_pawn(position):
            return No("total", "sheet", n=distance(move))

    def shapes(self, position: Position, move: Attempt) -> bool:
        return is_last_pawn(position) and not position.moved


@rule("S6", "both")
class BothDiceIfYouCan(Law):
    """If both dice can be played, in either order, they must be."""

    def check_turn(self, position: Position, move: Attempt) -> No | None:
        if position.strands(move) and both_dice_can_be_played(position):
            if len(pawns_in_play(position)) == 2:
                return No("strands", "sheet", rest=move.rest)
            return No("strands", "reading", rest=move.rest)


@rule("S7", "reading")
class OnlyOneDie(Law):
    """If only one die can be played, one is played. With the option `neither`, it is both dice or nothing."""

    def check_turn(self, position: Position, move: Attempt) -> No | None:
        strict = position.options["lone_die"] == "neither"
        if strict and self.shapes(position, move) and not both_dice_can_be_played(position):
            return No("both-or-nothing", rest=move.rest)

    def shapes(self, position: Position, move: Attempt) -> bool:
        return position.strands(move) and not is_last_pawn(position)


@rule("S8", "both")
class Doubles(Law):
    """A double gives another turn, every time, even when it could not be played."""

    def plays_again(self, position: Position) -> bool:
        return len(position.roll) == 2 and position.roll[0] == position.roll[1]


@rule("S9", "both")
class Dislodging(Law):
    """A pawn that ends its move on an occupied square dislodges the occupant, even the player's own.

    It lifts the occupant for S20 to place. The engine would send it back anyway, to keep one piece to a square.
    """

    def check_landing(self, position: Position, move: Attempt) -> No | None:
        own_pawn = move.occupant and move.occupant.colour == move.colour
        if own_pawn and position.options["land_on_own"] == "blocked":
            return No("own-pawn", other=move.colour)

    def then(self, position: Position, move: Attempt) -> None:
        if move.occupant:
            position.lift(move.occupant)

    def shapes(self, position: Position, move: Attempt) -> bool:
        return move.occupant is not None


@rule("S10", "sheet")
class ProtectedSquares(Law):
    """A pawn on a square of its own colour is protected: no pawn may end a move there."""

    def check_landing(self, position: Position, move: Attempt) -> No | None:
        if move.occupant and protects(move.target, move.occupant.colour):
            return No("protected", other=move.occupant.colour)

    def shapes(self, position: Position, move: Attempt) -> bool:
        return protects(move.target, move.colour)


@rule("S11", "sheet")
class OnePawnToASquare(Law):
    """Two pawns never share a square: and on a finish square, the first is not dislodged."""

    def check_landing(self, position: Position, move: Attempt) -> No | None:
        if move.occupant and move.target.kind == "finish":
            return No("taken", other=move.occupant.colour)


@rule("S12", "sheet")
class PassingOver(Law):
    """Passing over a pawn does nothing to it, on the field or in the Sniggle zone, protected or not."""

    def shapes(self, position: Position, move: Attempt) -> bool:
        return any(position.piece_on(square) for square in move.passed)


@rule("S13", "sheet")
class LostTurn(Law):
    """With no legal move the turn is lost."""

    def check_pass(self, position: Position) -> No | None:
        if any(position.legal_moves()):
            return No("must-move")


@rule("S14", "both")
class ForwardOrSideways(Law):
    """Each step goes forward or sideways, mixed at will; never backward or diagonally, nor along the start row.

    The board's edges make it so. This check only explains.
    """

    def check_route(self, position: Position, move: Attempt) -> No | None:
        if move.source.kind == move.target.kind == "start" and move.source != move.target:
            return No("start-row", "reading")
        if not move.source.leads_to(move.target):
            return No("backward", "sheet")
        no_route = not move.path or (steps_back(move.path) and position.obeys(NoSteppingBack))
        if no_route and could_go_along_the_start_row(move):
            return No("start-row", "reading")
        if move.die == 1 and distance(move) == 2:
            two_steps = move.source.paths(2)[move.target]
            if kinds_of_step(two_steps) == {"forward", "sideways"}:
                return No("diagonal", "sheet")

    def shapes(self, position: Position, move: Attempt) -> bool:
        return {"forward", "sideways"} <= kinds_of_step(move.path)


@rule("S15", "both")
class NoSteppingBack(Law):
    """Within one move, a step never returns to the square just left."""

    def check_route(self, position: Position, move: Attempt) -> No | None:
        if move.target == move.source:
            return No("stay", "sheet")
        if steps_back(move.path):
            return No("step-back", "sheet")


@rule("S16", "sheet")
class ThroughSniggle(Law):
    """Every pawn passes through SNIGGLE, which counts as two squares, and then takes one of two arrowed lanes.

    The board's edges make it so. This check only explains.
    """

    def check_route(self, position: Position, move: Attempt) -> No | None:
        by_the_gate = move.source.kind in ("start", "field", "gate") and move.target.kind in ("gate", "lane")
        if by_the_gate and distance(move) > move.die:
            return No("gate", n=distance(move))

    def shapes(self, position: Position, move: Attempt) -> bool:
        return any(square.kind == "gate" for square in move.path[1:])


@rule("S17", "sheet")
class KeepYourLane(Law):
    """A pawn in a lane cannot change lanes. The board's edges make it so, and this check only explains."""

    def check_route(self, position: Position, move: Attempt) -> No | None:
        if move.source.kind == "lane" and move.target.kind in ("lane", "finish"):
            beside = move.target.previous if move.target.kind == "finish" else [move.target]
            behind = any(square.leads_to(move.source) for square in beside)
            if not behind and not move.source.leads_to(move.target):
                return No("other-lane")


@rule("S18", "both")
class ExactCount(Law):
    """A finish square is entered by exact count, and only by its own colour. A pawn there never moves again."""

    def check_piece(self, position: Position, move: Attempt) -> No | None:
        if move.source.kind == "finish":
            return No("finished", "reading")

    def check_route(self, position: Position, move: Attempt) -> No | None:
        if move.target.kind == "finish" and move.source.leads_to(move.target):
            if move.target.colour != move.colour:
                return No("foreign-finish", "sheet", other=move.target.colour)
            if not move.path or steps_back(move.path):
                return No("exact-finish", "sheet", n=distance(move))

    def shapes(self, position: Position, move: Attempt) -> bool:
        return move.target.kind == "finish"


@rule("S19", "both")
class NeverPastTheFinish(Law):
    """A pawn may not go past its finish square: each one in a lane needs a free one of its own, ahead or beside."""

    def check_landing(self, position: Position, move: Attempt) -> No | None:
        others = [pawn.square for pawn in position.pieces(move.colour) if pawn != move.piece]
        if not each_has_a_finish(position, move.colour, [move.target]):
            return No("past-finish", "sheet")
        if not each_has_a_finish(position, move.colour, [move.target, *others]):
            return No("crowded-lane", "reading")

    def check_position(self, position: Position) -> InvalidInput | None:
        for colour in position.players:
            if not each_has_a_finish(position, colour, [pawn.square for pawn in position.pieces(colour)]):
                return InvalidInput("stranded", colour=colour)


@rule("S20", "both")
class StartingAgain(Law):
    """A dislodged pawn, in the Sniggle zone too, takes the free start square of its colour nearest the centre."""

    def then(self, position: Position, move: Attempt) -> None:
        for pawn in position.lifted:
            free = [square for square in position.squares("start", pawn.colour) if not position.piece_on(square)]
            position.put(pawn, min(free, key=lambda square: square.order))

    def shapes(self, position: Position, move: Attempt) -> bool:
        return move.occupant is not None and move.target.kind in ("gate", "lane")


@rule("S21", "reading")
class OneMoveThenTheOther(Law):
    """The second move sees the board that the first left. A pawn that the first sent back may take the second die."""

    def shapes(self, position: Position, move: Attempt) -> bool:
        if not move.occupant or not move.rest:
            return False
        return any(second.piece.number == move.occupant.number for second in position.after(move).legal_moves())


# Words that the rules above have in common.


def pawns_in_play(position: Position) -> list[Piece]:
    return [pawn for pawn in position.pieces(position.turn) if pawn.square.kind != "finish"]


def is_last_pawn(position: Position) -> bool:
    return len(pawns_in_play(position)) == 1


def both_dice_can_be_played(position: Position) -> bool:
    return any(not position.strands(move) for move in position.possible_moves())


def distance(move: Attempt) -> int:
    """The fewest steps from the pawn to its target; 0 if there is no way."""
    return move.source.steps_to(move.target) or 0


def could_go_along_the_start_row(move: Attempt) -> bool:
    """Whether the die would reach the target if the pawn could begin with sideways steps on the start row."""
    row, passed = [move.source], {move.source}
    for steps_left in range(move.die - 1, 0, -1):
        row = [square for start in row for square in start_squares_beside(start) if square not in passed]
        passed.update(row)
        paths = [start.paths(steps_left).get(move.target) for start in row]
        if any(path and not steps_back(path) for path in paths):
            return True
    return False


def start_squares_beside(square: Square) -> list[Square]:
    """No edge joins two start squares, but one joins the squares just ahead of them."""
    if square.kind != "start":
        return []
    sideways = [side for ahead in square.next() for side, kind in ahead.edges.items() if kind == "sideways"]
    return [start for side in sideways for start in side.previous if start.kind == "start"]


def takes_the_total(move: Attempt) -> bool:
    return move.rest > 0 and distance(move) == move.die + move.rest


def protects(square: Square, colour: str) -> bool:
    return square.colour == colour and square.kind != "finish"


def each_has_a_finish(position: Position, colour: str, squares: list[Square]) -> bool:
    in_the_lanes = [square for square in squares if square.kind in ("lane", "finish")]
    return each_leads_to_its_own(in_the_lanes, position.squares("finish", colour))
