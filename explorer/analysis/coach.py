"""The coach's advice: the legal turns ranked by winning chance, each with its reasons in plain words."""

from dataclasses import dataclass, field

from explorer.analysis.jobs import Work
from explorer.analysis.search import WIDE, Turn, outcome
from explorer.analysis.survey import comes_home
from explorer.analysis.winning import ESTIMATE, Valuer, basis_note, in_brief, moves_since, played, valuer_of
from explorer.engine import parsing
from explorer.engine.errors import within
from explorer.engine.evaluator import Shortcut, chance_of
from explorer.engine.game import Game, a_game
from explorer.engine.moves import DieOrCard, Move
from explorer.kits.cards import CardState
from explorer.text import listed, say
from explorer.text.language import language
from explorer.text.tables import Row, Tabular

DECIDED = 1000.0  # the score of a turn that wins
SCARCE = 0.12  # in log-odds: a card that is worth more is worth a mention
NOTICEABLE = 0.08  # the change of a risk that is worth a mention, as a part of the whole way of one piece
MOST_REASONS = 3


@dataclass(frozen=True)
class Advice:
    """One way to play the rest of the turn, and the player's chance to `win` in the `game` after it.

    `score` is that chance as log-odds, and `card` is what giving up the card takes from it. `progress`, `safety` and
    `capture` are estimates in the game's own unit: turns, holes or steps. Advice to `discard` a card has no `moves`.
    """

    moves: tuple[Move, ...]
    game: Game = field(repr=False)
    score: float
    progress: float
    safety: float
    capture: float
    card: float
    discard: str | None = None
    win: float = 0.0
    _reasons: tuple[tuple[str, int], ...] = field(default=(), repr=False)  # each a message's key, with a count
    _shortcut: Shortcut | None = field(default=None, repr=False)

    @property
    def using(self) -> DieOrCard:
        return self.discard or self.moves[0].using

    def what(self, lang: str = "en") -> str:
        if self.discard:
            return say("advice-discard", lang, card=self.discard, game=self.game.name)
        return " ".join(move.say(lang) for move in self.moves) or say("advice-no-move", lang)

    def why(self, lang: str = "en") -> str:
        name = self.game.name
        if self.game.winners:
            return say("advice-wins", lang)
        if self.discard:
            return say(f"advice-discard-{'scarce' if self.card < -SCARCE else 'spare'}", lang, game=name)
        reasons = [say(f"advice-{key}", lang, n=n, game=name) for key, n in self._reasons]
        told = [say("advice-because", lang, reasons=listed(reasons, lang))] if reasons else []
        if shortcut := self._shortcut:
            key, held = "gain" if shortcut.gained else "loss", "yes" if shortcut.in_hand else "no"
            told.append(say(f"advice-shortcut-{key}", lang, game=name, card=shortcut.card, held=held))
        return " ".join(told) or say("advice-neutral", lang)

    def say(self, lang: str = "en") -> str:
        return f"{self.what(lang)} {self.why(lang)}"

    def __str__(self) -> str:
        return self.say(language())

    def row(self) -> Row:
        names = ("win", "score", "progress", "safety", "capture", "card")
        figures = {name: float(getattr(self, name)) + 0 for name in names}
        return {"turn": in_brief(self.moves, self.discard), "using": self.using} | figures


class Ranked(Tabular, list[Advice]):
    basis = ESTIMATE

    @property
    def rows(self) -> list[Row]:
        return [advice.row() for advice in self]

    def note(self) -> str:
        return basis_note(self.basis)


def advise(game: Game, top: int = 5, *, discards: bool = False) -> list[Advice]:
    """The best turns for the roll or hand, best first: one for each distinct outcome.

    With `discards`, each card that may be discarded is ranked among them.
    """
    if not isinstance(top, int | float):
        with within("top"):
            top = parsing.whole(top, 0, 10**6)
    ranked = Ranked()
    if a_game(game).waiting or game.winners:
        return ranked
    valuer = valuer_of(game)
    for turn in distinct_turns(game, valuer):
        if len(ranked) >= top:
            break
        if turn.steps or (discards and turn.discard):
            ranked.append(advice_on(game, played(game, turn), valuer))
    ranked.basis = valuer.basis
    return ranked


def distinct_turns(game: Game, valuer: Valuer) -> list[Turn]:
    """The rest of the turn, the best way first: one for each position and hand that it can leave."""
    found: dict[object, Turn] = {}
    for turn in valuer.turns(game.state, WIDE):
        found.setdefault(outcome(game.rules, turn.after, game.state.turn), turn)
    return list(found.values())


def preparing_advice(game: Game) -> Work[Valuer]:
    """On a large board, the first estimate takes seconds. This does that work in slices."""
    valuer = valuer_of(game)
    yield from valuer.evaluator.preparing()
    return valuer


def advice_on(before: Game, after: Game, valuer: Valuer) -> Advice:
    """The figures and reasons for the rest of a turn, which led from one game to the other."""
    rules, evaluator, seat = before.rules, valuer.evaluator, before.state.turn
    start, end, side = before.state, after.state, rules.side[seat]
    others = [other for other in range(len(rules.sides)) if other != side]
    moves, log_odds = moves_since(before, after), valuer.log_odds(end, seat)
    discard = after.event.value if after.event and after.event.kind == "skip" else None
    progress = evaluator.to_go(start, side) - evaluator.to_go(end, side)
    safety = evaluator.risk(start, side) - evaluator.risk(end, side)
    capture = sum(evaluator.to_go(end, other) - evaluator.to_go(start, other) for other in others) / len(others)
    threat = sum(evaluator.risk(end, other) - evaluator.risk(start, other) for other in others)
    card = 0.0
    if isinstance(end, CardState) and not after.winners:
        kept = end.copy()
        kept.hands[seat].append(discard or str(moves[0].using))
        card = min(0.0, log_odds - evaluator.log_odds(kept, seat))

    whole_way = evaluator.to_go(rules.blank_state(rules.home[:], seat), side) / len(rules.pieces[seat])
    noticeable = NOTICEABLE * whole_way / len(rules.team[seat])
    counts = _counts(before, moves)
    nearer, scarce = counts.pop("nearer"), card < -SCARCE and not counts["out"]
    counts |= {"safer": safety > noticeable and not counts["home"], "riskier": safety < -noticeable}
    counts |= {"threat": threat > noticeable, "nearer": max(0, nearer), "card-loss": scarce}
    reasons = tuple((key, int(n)) for key, n in counts.items() if n)[:MOST_REASONS]
    score, shortcut = max(-DECIDED, min(DECIDED, log_odds)), evaluator.shortcut(start, end)
    return Advice(moves, after, score, progress, safety, capture, card, discard, chance_of(log_odds), reasons, shortcut)


def _counts(before: Game, moves: tuple[Move, ...]) -> dict[str, int]:
    """What anyone can see the moves do, the most telling first."""
    rules, board = before.rules, before.rules.board
    ours = rules.sides[rules.side[before.state.turn]]
    hit = [one.colour for move in moves for one in move.sent_back]
    nearer = 0
    for move in moves:
        steps = valuer_of(before).evaluator.steps[rules.seat_of(move.colour)]
        nearer += steps.get(board.index[move.source], 0) - steps.get(board.index[move.target], 0)
    out = sum(move.step.verb == "release" for move in moves)
    own = sum(colour in ours for colour in hit)
    return {
        "home": sum(comes_home(rules, before.state, move.step) for move in moves),
        "sends-back": len(hit) - own,
        "sends-own-back": own,
        "out": out,
        "nearer": 0 if out or own else nearer,
    }
