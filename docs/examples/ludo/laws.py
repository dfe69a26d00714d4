"""The rules of Ludo. A check forbids by returning No("reason"), whose sentence is `no-reason` in words/."""

from explorer.authoring import Action, Law, Laws, No

LAWS = Laws()
rule = LAWS.rule


@rule("L1", about="players")
class Players(Law):
    """Two to four play, each with four pawns in a start area."""


@rule("L2")
class Winning(Law):
    """The first with all four pawns in the goal wins."""

    def has_won(self, position, colour):
        return all(pawn.square.kind == "goal" for pawn in position.pieces(colour))


@rule("L3", about="turn")
class OneDieOnePawn(Law):
    """Throw the die, and move one of your pawns exactly that far."""

    def actions(self, position, die):
        return [Action("forward", steps=die)]

    def check_piece(self, position, move):
        if move.colour != position.turn:
            return No("not-yours", other=position.turn)
        if move.die not in position.to_play:
            return No("no-such-die")

    def check_route(self, position, move):
        if move.verb == "forward" and not move.path:
            return No("count")


@rule("L4")
class ASixReleases(Law):
    """Only a 6 brings a pawn out, onto its start square. If it can, it must."""

    def actions(self, position, die):
        return [Action("release", steps=1)] if die == 6 else []

    def check_piece(self, position, move):
        if move.source.kind == "start" and move.verb != "release":
            return No("needs-six")
        if move.source.kind != "start" and move.verb == "release":
            return No("already-out")

    def check_route(self, position, move):
        if move.verb == "release" and not move.path:
            return No("needs-six")

    def check_turn(self, position, move):
        if move.verb != "release" and any(other.verb == "release" for other in position.possible_moves()):
            return No("must-release")

    def shapes(self, position, move):
        return move.verb == "release"


@rule("L5")
class ClearTheStartSquare(Law):
    """While pawns are waiting, a pawn on your start square must move off it first, if it can."""

    def check_turn(self, position, move):
        waiting = any(pawn.square.kind == "start" for pawn in position.pieces(position.turn))
        start = start_square(position)
        if waiting and move.source != start and any(other.source == start for other in position.possible_moves()):
            return No("must-clear")


@rule("L6")
class ASixThrowsAgain(Law):
    """After a 6, you throw again."""

    def plays_again(self, position):
        return position.roll == (6,)


@rule("L7")
class Hitting(Law):
    """Land on an opponent's pawn, and it goes back to its start area. You may not land on your own."""

    def check_landing(self, position, move):
        if move.occupant and move.occupant.colour == move.colour:
            return No("own-pawn")

    def then(self, position, move):
        if move.occupant:
            position.send_back(move.occupant)

    def shapes(self, position, move):
        return move.occupant is not None


@rule("L8")
class TheGoal(Law):
    """After one lap a pawn turns into its own goal, by exact count."""

    def check_route(self, position, move):
        if move.target.kind == "goal" and move.target.colour != move.colour:
            return No("foreign-goal", other=move.target.colour)
        if move.target.kind == "goal" and not move.path:
            return No("exact-goal")
        if move.verb == "forward" and start_square(position) in move.path[1:]:
            return No("second-lap")

    def shapes(self, position, move):
        return move.target.kind == "goal"


@rule("L9")
class LostTurn(Law):
    """With no legal move, the turn is lost."""

    def check_pass(self, position):
        if any(position.legal_moves()):
            return No("must-move")


def start_square(position):
    """Where the player's pawns come out."""
    return position.squares("track", position.turn)[0]
