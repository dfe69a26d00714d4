"""The rules of Pegs & Marbles, in the order of the rule sheet. Read them beside docs/rules.md.

Each rule is a class, with a few of these methods:

    check_piece    may this marble move at all?       check_pass   may the player discard?
    check_route    can it get there?                  actions      what a card lets a marble do
    check_landing  may it stop there?                 then         what happens once it has landed
    check_turn     what about the rest of a split?    shapes       did this rule matter to a legal move?

A check forbids by returning No("reason"); the sentence for that reason is in words/en/refusals.ftl.
"sheet" marks what the sheet says, "reading" our choice where it is silent, and "both" a rule with some of each.
A move's `path` follows the board's arrows for exactly its number of `steps`. It is empty if there is no such path.
"""

from typing import ClassVar

from explorer.engine import DieOrCard
from explorer.engine.board import Path, Square
from explorer.engine.laws import Action, Attempt, Law, Laws, No, Piece, Position
from explorer.games.pegs.actions import read_action

LAWS = Laws()
rule = LAWS.rule


class CardLaw(Law):
    """A rule that says what some `cards` do. House rules may give them other actions."""

    cards: ClassVar[dict[str, list[str]]]

    def actions(self, position: Position, using: DieOrCard) -> list[Action]:
        if using not in self.cards or position.rest:
            return []
        return [way for written in position.options["cards"][using] for way in ways_to_play(written)]

    def check_piece(self, position: Position, move: Attempt) -> No | None:
        if move.card in self.cards and not move.verb:
            return No("idle-card")

    def check_route(self, position: Position, move: Attempt) -> No | None:
        if move.card in self.cards and not position.rest:
            return wrong_count(position, move)

    def shapes(self, position: Position, move: Attempt) -> bool:
        return move.card in self.cards and not is_free_release(position, move)


@rule("P1", "both", about="players")
class PlayersAndTeams(Law):
    """Two to eight play. Four or more may play in teams, of equal size, which sit alternately."""


@rule("P2", "both")
class TheDecks(Law):
    """At least two decks are used, and more from four players up."""

    @staticmethod
    def decks(players: int) -> int:
        if players <= 3:
            return 2
        if players <= 6:
            return 3
        return 4


@rule("P3", "sheet")
class SettingUp(Law):
    """Each player sits at the side of their colour, with five marbles in the start area and five cards."""


@rule("P4", "both")
class WhoStarts(Law):
    """Dice or the highest card decide who starts. Play goes clockwise."""


@rule("P5", "both", about="turn")
class DrawThenPlay(Law):
    """A turn: draw a card, then play one. An empty stock is refilled by shuffling the discards."""

    def check_piece(self, position: Position, move: Attempt) -> No | None:
        if move.card not in position.to_play and not position.rest:
            return No("no-such-card", "sheet")


@rule("P6", "sheet")
class TheAce(CardLaw):
    """An ace releases a marble from the start area to its exit hole, or moves one a hole. No other card releases."""

    cards: ClassVar = {"A": ["release", "forward 1"]}

    def check_piece(self, position: Position, move: Attempt) -> No | None:
        if move.verb == "release" and move.source.kind != "start":
            return No("already-out")
        if move.steps and move.source.kind == "start":
            return No("no-release")
        return super().check_piece(position, move)

    def check_route(self, position: Position, move: Attempt) -> No | None:
        if move.verb == "release" and move.target != exit_hole(position, move.colour):
            return No("exit-only", target=position.name(exit_hole(position, move.colour)))
        return super().check_route(position, move)

    def shapes(self, position: Position, move: Attempt) -> bool:
        return move.verb == "release" or super().shapes(position, move)


@rule("P7", "both")
class PlayOrDiscard(Law):
    """A player who can play no card discards one and waits. A player who can play must."""

    def check_pass(self, position: Position) -> No | None:
        for move in position.legal_moves():
            if move.card != "joker" or position.options["joker_compulsory"]:
                return No("must-play", "reading", card=move.card)


@rule("P8", "sheet")
class NumberCards(CardLaw):
    """2, 3, 4, 5, 6 and 10 move one marble forward by that number."""

    cards: ClassVar = {number: [f"forward {number}"] for number in ("2", "3", "4", "5", "6", "10")}


@rule("P9", "sheet")
class FaceCards(CardLaw):
    """Jack, queen and king move one marble ten forward."""

    cards: ClassVar = {"J": ["forward 10"], "Q": ["forward 10"], "K": ["forward 10"]}


@rule("P10", "sheet")
class TheSeven(CardLaw):
    """A 7 moves one marble seven forward, or may be split between two marbles."""

    cards: ClassVar = {"7": ["forward 7", "split 7"]}


@rule("P11", "both")
class TheEight(CardLaw):
    """An 8 moves one marble eight backward, never forward."""

    cards: ClassVar = {"8": ["back 8"]}


@rule("P12", "sheet")
class TheNine(CardLaw):
    """A 9 must be split between two marbles, both forward. With one movable marble it cannot be played.

    With the option `lone_split`, that one marble may take the whole of any card that must be split.
    """

    cards: ClassVar = {"9": ["split 9"]}

    def actions(self, position: Position, using: DieOrCard) -> list[Action]:
        return [*super().actions(position, using), *lone_moves(position, str(using))]

    def shapes(self, position: Position, move: Attempt) -> bool:
        return is_lone_move(position, move) or super().shapes(position, move)

    def check_turn(self, position: Position, move: Attempt) -> No | None:
        if is_lone_move(position, move):
            with_this_card = [other for other in position.possible_moves() if other.card == move.card and other.steps]
            if any(other.piece != move.piece for other in with_this_card):
                return No("not-alone")
        if move.card in self.cards and position.strands(move):
            out = [marble for marble in position.pieces(*colours_to_move(position)) if marble.square.kind != "start"]
            if len(out) < 2:
                return No("one-marble")


@rule("P13", "both")
class TheJoker(CardLaw):
    """A joker moves a marble on the track onto an opponent's marble on the track, judged from the marble moved."""

    cards: ClassVar = {"joker": ["jump"]}

    def check_piece(self, position: Position, move: Attempt) -> No | None:
        from_start = move.source.kind == "start" and position.options["jump_from_start"]
        if move.verb == "jump" and move.source.kind != "track" and not from_start:
            return No("leap-from", "reading")
        return super().check_piece(position, move)

    def check_route(self, position: Position, move: Attempt) -> No | None:
        if move.verb != "jump":
            return super().check_route(position, move)
        if move.target.kind != "track":
            return No("leap-to", "reading")
        spared = [move.colour] if position.options["jump_on_partner"] else position.team(move.colour)
        if not move.occupant or move.occupant.colour in spared:
            return No("jump-target", "sheet")


@rule("P14", "both")
class LandingAndPassing(Law):
    """A marble that lands on another sends it back to its start, whoever owns it. Passing a marble does nothing."""

    def check_landing(self, position: Position, move: Attempt) -> No | None:
        if not position.options["pass_own"] and passes_its_own_colour(position, move):
            return No("pass-own", other=move.colour)
        hit = marble_hit(move)
        if hit and hit.colour == move.colour and position.options["land_on_own"] == "blocked":
            return No("own-marble", other=hit.colour)
        if hit and goes_to_its_entry(position, hit, hit_by=move.piece) and position.after(move).lifted:
            return No("entry-taken", other=hit.colour)

    def then(self, position: Position, move: Attempt) -> None:
        if hit := marble_hit(move):
            self.displace(position, hit, hit_by=move.piece)

    def displace(self, position: Position, marble: Piece, hit_by: Piece) -> None:
        """With the option `to_entry`, a teammate goes to its entry hole, where it lands as usual."""
        if not goes_to_its_entry(position, marble, hit_by):
            position.send_back(marble)
            return
        entry = entry_hole(position, marble.colour)
        there = position.piece_on(entry)
        if entry == marble.square or (there and there.colour == marble.colour):
            position.lift(marble)  # it has nowhere to go, so check_landing forbids the move
            return
        position.put(marble, entry)
        if there:
            self.displace(position, there, hit_by=marble)

    def shapes(self, position: Position, move: Attempt) -> bool:
        return move.verb != "swap" and any(position.piece_on(hole) for hole in move.path[1:])


@rule("P15", "both")
class ExactCount(Law):
    """The goal is entered by exact count. Each card's law makes it so, and this check only explains."""

    def check_route(self, position: Position, move: Attempt) -> No | None:
        if move.target.kind == "goal" and move.target.colour == move.colour and move.steps > 0 and not move.path:
            needed = move.source.steps_to(move.target)
            within_a_split = move.rest and needed and needed <= move.steps + abs(move.rest)
            if needed and not within_a_split:
                return No("exact-goal", "sheet", needed=needed)

    def shapes(self, position: Position, move: Attempt) -> bool:
        return move.target.kind == "goal"


@rule("P16", "reading")
class InTheGoal(Law):
    """A marble going forward turns into its goal after its entry hole.

    In the goal it only moves forward, cannot be hit, and cannot land on an occupied hole.
    No marble enters or leaves a goal backward.
    """

    def check_route(self, position: Position, move: Attempt) -> No | None:
        if not move.steps:
            return None
        if move.target.kind == "goal" and move.target.colour != move.colour:
            return No("foreign-goal", other=move.target.colour)
        if move.steps < 0 and "goal" in (move.source.kind, move.target.kind):
            return No("goal-backward")
        if move.source.kind == "goal" and not move.source.steps_to(move.target):
            return No("goal-forward")
        if move.steps > 0 and passes_entry(position, move.colour, move.path):
            if not position.options["pass_goal"]:
                return No("past-entry")
            if position.options["pass_goal"] == "when_blocked" and could_turn_in(position, move):
                return No("could-turn-in")

    def check_landing(self, position: Position, move: Attempt) -> No | None:
        if move.occupant and move.target.kind == "goal":
            return No("goal-taken", other=move.occupant.colour)

    def shapes(self, position: Position, move: Attempt) -> bool:
        return move.steps > 0 and entry_hole(position, move.colour) in move.path[:-1]


@rule("P17", "reading")
class AWholeCard(Law):
    """A card is played whole or not at all. The parts of a split go to two different marbles, one after the other."""

    def actions(self, position: Position, using: DieOrCard) -> list[Action]:
        if not position.rest:
            return []
        return [Action("forward" if position.rest > 0 else "back", steps=position.rest)]

    def check_piece(self, position: Position, move: Attempt) -> No | None:
        if position.rest and move.card not in position.to_play:
            return No("finish-turn")
        if move.piece == position.moved:
            return No("same-marble")

    def check_route(self, position: Position, move: Attempt) -> No | None:
        if position.rest:
            return wrong_count(position, move)

    def check_turn(self, position: Position, move: Attempt) -> No | None:
        if position.strands(move):
            return No("split-strands", rest=abs(move.rest))

    def check_pass(self, position: Position) -> No | None:
        if position.rest:
            return No("finish-turn")

    def shapes(self, position: Position, move: Attempt) -> bool:
        return bool(move.rest or position.rest)


@rule("P18", "sheet")
class Winning(Law):
    """The first player with five marbles in the goal wins. A team wins when all its marbles are in."""

    def has_won(self, position: Position, colour: str) -> bool:
        return all(has_finished(position, teammate) for teammate in position.team(colour))


@rule("P19", "both")
class WhoseMarbles(Law):
    """A player moves their own marbles. Teammates may move each other's, with any card, even before releasing one."""

    def check_piece(self, position: Position, move: Attempt) -> No | None:
        if move.colour not in position.team(position.turn):
            return No("not-yours", "sheet", other=position.turn)
        if move.colour not in colours_to_move(position):
            return No("not-yet", other=colours_to_move(position)[0])

    def shapes(self, position: Position, move: Attempt) -> bool:
        return move.colour != position.turn


@rule("H1", "option")
class Swapping(Law):
    """A swap card exchanges a marble on the track with one of another colour, also on the track."""

    def check_piece(self, position: Position, move: Attempt) -> No | None:
        if move.verb == "swap" and move.source.kind != "track":
            return No("leap-from")

    def check_route(self, position: Position, move: Attempt) -> No | None:
        if move.verb == "swap":
            if move.target.kind != "track":
                return No("leap-to")
            if not move.occupant or move.occupant.colour == move.colour:
                return No("swap-target")

    def then(self, position: Position, move: Attempt) -> None:
        if move.verb == "swap" and move.occupant:
            position.put(move.occupant, move.source)

    def shapes(self, position: Position, move: Attempt) -> bool:
        return move.verb == "swap"


@rule("H2", "option")
class FreeRelease(Law):
    """After enough discards in a row, any card releases a marble."""

    def actions(self, position: Position, using: DieOrCard) -> list[Action]:
        enough = position.options["free_release"]
        if enough and position.discards_in_a_row >= enough:
            return [Action("release")]
        return []

    def shapes(self, position: Position, move: Attempt) -> bool:
        return is_free_release(position, move)


@rule("H3", "option")
class PlayingAgain(Law):
    """A card with the action `again` gives another turn when it is played, but not when it is discarded."""

    def plays_again(self, position: Position) -> bool:
        return position.played is not None and "again" in position.options["cards"][position.played]


# Words that the rules above have in common.


def ways_to_play(written: str) -> list[Action]:
    """One of a card's actions, such as "split 7", as each way to begin it."""
    verb, holes = read_action(written)
    shares = range(1, holes)
    if verb == "again":
        return []
    if verb == "split":
        return [Action("forward", steps=first, rest=holes - first) for first in shares]
    if verb == "split back":
        return [Action("back", steps=-first, rest=-(holes - first)) for first in shares]
    if verb == "opposite":
        forward_first = [Action("forward", steps=first, rest=-(holes - first)) for first in shares]
        return forward_first + [Action("back", steps=-first, rest=holes - first) for first in shares]
    if verb == "back":
        return [Action("back", steps=-holes)]
    return [Action(verb, steps=holes)]


def lone_moves(position: Position, card: str) -> list[Action]:
    """With the option `lone_split`, the whole of a card that must be split, as one move forward."""
    if position.rest or not position.options["lone_split"]:
        return []
    actions = [read_action(written) for written in position.options["cards"][card]]
    if any(verb in ("forward", "back") for verb, _ in actions):
        return []
    return [Action("forward", steps=holes) for _, holes in actions if holes]


def is_lone_move(position: Position, move: Attempt) -> bool:
    return Action(move.verb, move.steps, move.rest) in lone_moves(position, move.card)


def marble_hit(move: Attempt) -> Piece | None:
    """The marble that this move lands on and displaces. A swap hits none, and none can be hit in a goal."""
    return move.occupant if move.target.kind == "track" and move.verb != "swap" else None


def passes_its_own_colour(position: Position, move: Attempt) -> bool:
    return any(marble != move.piece and marble.square in move.passed for marble in position.pieces(move.colour))


def wrong_count(position: Position, move: Attempt) -> No | None:
    """What is wrong, if counting the holes does not lead to the target."""
    if move.path:
        return None
    if move.target.kind == "start":
        return No("to-start")
    if move.rest:
        whole_card = abs(move.steps) + abs(move.rest)
        path = move.source.paths(whole_card if move.steps > 0 else -whole_card).get(move.target)
        if path and not (move.steps > 0 and passes_entry(position, move.colour, path)):
            return No("must-split")
        return No("split-count", "sheet")
    if move.target in move.source.paths(-move.steps):
        return No("only-back" if move.steps < 0 else "only-forward", "reading")
    if position.rest:
        return No("rest-count")
    return No("back-count" if move.steps < 0 else "count", "sheet")


def exit_hole(position: Position, colour: str) -> Square:
    return position.squares("start", colour)[0].next()[0]


def entry_hole(position: Position, colour: str) -> Square:
    return position.squares("goal", colour)[0].previous[0]


def passes_entry(position: Position, colour: str, path: Path) -> bool:
    """Whether this path goes on along the track, from the entry hole of this colour."""
    entry = entry_hole(position, colour)
    return any(path[n] == entry and path[n + 1].kind == "track" for n in range(len(path) - 1))


def could_turn_in(position: Position, move: Attempt) -> bool:
    """Whether the same count could take this marble to a free hole of its goal."""
    for hole, path in move.source.paths(move.steps).items():
        free = hole.kind == "goal" and hole.colour == move.colour and not position.piece_on(hole)
        if free and not passes_entry(position, move.colour, path):
            in_the_way = [marble for marble in position.pieces(move.colour) if marble.square in path[1:-1]]
            return position.options["pass_own"] or not in_the_way
    return False


def goes_to_its_entry(position: Position, marble: Piece, hit_by: Piece) -> bool:
    partners = position.team(hit_by.colour)[1:]
    return position.options["land_on_partner"] == "to_entry" and marble.colour in partners


def has_finished(position: Position, colour: str) -> bool:
    return all(marble.square.kind == "goal" for marble in position.pieces(colour))


def colours_to_move(position: Position) -> list[str]:
    """The whole team; or, with the option `after_finishing`, only its first unfinished colour clockwise."""
    team = position.team(position.turn)
    if position.options["help_partner"] == "after_finishing":
        for colour in team:
            if not has_finished(position, colour):
                return [colour]
    return team


def is_free_release(position: Position, move: Attempt) -> bool:
    return move.verb == "release" and "release" not in position.options["cards"][move.card]
