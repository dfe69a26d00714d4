"""The coach's advice: the legal turns ranked by winning chance, and how two of them differ."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from explorer.analysis.ending import Ending
from explorer.analysis.exact import comes_home
from explorer.analysis.jobs import Work, finish
from explorer.analysis.one_roll import risks
from explorer.analysis.search import USUAL, WIDE, Turn, Width, evaluator_of, outcome
from explorer.analysis.winning import PRECISION, Valuer, WholeTurn, WinningTable, played, preparing_valuer
from explorer.engine import DieOrCard, Game, a_game, parsing
from explorer.engine.evaluator import chance_of
from explorer.kits.cards import CardState
from explorer.text import capital, language, listed, percent, say
from explorer.text.tables import Row

DECIDED = 1000.0  # the score of a turn that wins
NOTICEABLE = 0.08  # a smaller difference between two risks, or two chances of getting home, is not told
MOST_POINTS = 2  # that are told in favour of each of two turns
MOST_GROUPS, MOST_IN_A_GROUP = 4, 5


@dataclass(frozen=True)
class Advice(WholeTurn):
    """One way to play the rest of the turn, and the player's chance to `win` in the `game` after it.

    `score` is that chance as log-odds, and `card` is what giving up this card, not another, takes from it. `progress`,
    `safety` and `capture` are estimates in the game's own unit: turns, holes or steps. A `discard` has no `moves`.
    """

    score: float
    basis: str = field(repr=False)
    keeps: str | None = None  # a scarce card that the best turn spends, if this is the best way to keep it
    rival: "Advice | None" = field(default=None, repr=False, compare=False)  # the turn that `why` sets it against

    @property
    def win(self) -> float:
        return chance_of(self.score)

    @property
    def using(self) -> DieOrCard:
        return self.discard or self.moves[0].using

    @property
    def _side(self) -> int:
        return self.before.rules.side[self.before.state.turn]

    def _gain(self, side: int) -> float:
        evaluator = evaluator_of(self.game.rules)
        return evaluator.to_go(self.before.state, side) - evaluator.to_go(self.game.state, side)

    @property
    def progress(self) -> float:
        return self._gain(self._side)

    @property
    def safety(self) -> float:
        evaluator = evaluator_of(self.game.rules)
        return evaluator.risk(self.before.state, self._side) - evaluator.risk(self.game.state, self._side)

    @property
    def capture(self) -> float:
        others = [side for side in range(len(self.game.rules.sides)) if side != self._side]
        return -sum(map(self._gain, others)) / len(others)

    @property
    def card(self) -> float:
        kept, seat = self.game.state.copy(), self.before.state.turn
        if not isinstance(kept, CardState) or self.game.winners:
            return 0.0
        hand, scores = kept.hands[seat], [self.score]
        for n in range(len(hand) or 1):
            kept.hands[seat] = [*hand[:n], str(self.using), *hand[n + 1 :]]
            scores.append(evaluator_of(self.game.rules).log_odds(kept, seat))
        return self.score - max(scores)

    @cached_property
    def risks(self) -> dict[str, Fraction]:
        """The chance that each of the side's pieces can then be hit. None can, if the side plays again at once."""
        rules, state = self.game.rules, self.game.state.copy()
        if self.game.winners or rules.side[evaluator_of(rules).next_to_play(state)] == self._side:
            return {}
        state.turn = self.before.state.turn
        return finish(risks(Game(rules, state)))

    def what(self, lang: str = "en") -> str:
        if self.discard:
            return say("advice-discard", lang, card=self.discard, game=self.game.name)
        return " ".join(move.say(lang) for move in self.moves) or say("advice-no-move", lang)

    def why(self, lang: str = "en") -> str:
        """How it differs from the best turn; for the best, from the next."""
        if self.game.winners or not self.rival:
            return say("advice-wins" if self.game.winners else "loss-no-choice", lang)
        rival = say("turn-next-best" if self.rival.score <= self.score else "turn-best", lang)
        return difference(self, self.rival, lang, (say("turn-this", lang), rival))

    def say(self, lang: str = "en") -> str:
        return f"{self.what(lang)} {self.why(lang)}"

    def __str__(self) -> str:
        return self.say(language())

    def row(self) -> Row:
        names = ("win", "score", "progress", "safety", "capture", "card")
        figures = {name: float(getattr(self, name)) + 0 for name in names}
        return {"turn": self.turn, "using": self.using} | figures


def advice_on(
    before: Game, after: Game, valuer: Valuer, keeps: str | None = None, rival: Advice | None = None
) -> Advice:
    """For the rest of a turn, which led from one game to the other."""
    score = max(-DECIDED, min(DECIDED, valuer.log_odds(after.state, before.state.turn)))
    return Advice(before, after, score, valuer.basis, keeps, rival)


def distinct_turns(game: Game, valuer: Valuer, width: Width = USUAL) -> list[Turn]:
    """The rest of the turn, the best way first: one for each position and hand that it can leave."""
    found: dict[object, Turn] = {}
    for turn in [] if game.waiting or game.winners else valuer.turns(game.state, width):
        found.setdefault(outcome(game.rules, turn.after, game.state.turn), turn)
    return list(found.values())


def advise(game: Game, top: int = 5, *, discards: bool = False, ending: Ending | None = None) -> list[Advice]:
    """The best turns for the roll or hand, best first: one for each distinct outcome.

    With `discards`, each card that may be discarded is ranked among them.
    """
    if not isinstance(top, int | float):
        top = parsing.whole(top, 0, 10**6, "top")
    valuer = finish(preparing_valuer(a_game(game), ending))
    turns, ranked = distinct_turns(game, valuer, USUAL if top <= 5 else WIDE), WinningTable[Advice](valuer.basis)
    leaders = [advice_on(game, played(game, turn), valuer) for turn in turns[:2]]
    for turn in turns:
        if len(ranked) < top and (turn.steps or (discards and turn.discard)):
            rival = None if len(turns) == 1 else leaders[1] if turn is turns[0] else leaders[0]
            ranked.append(advice_on(game, played(game, turn), valuer, rival=rival))
    return ranked


class TurnGroup(NamedTuple):
    """Turns that the coach cannot tell apart: `size` of them, of which `turns` has the best and any that matter."""

    turns: list[Advice]
    size: int


def grouping_turns(game: Game, yours: Sequence[Game] = (), ending: Ending | None = None) -> Work[list[TurnGroup]]:
    """The best few groups of turns, the best first; none unless a roll or a hand is to be played.

    However poor they are, `yours` are among them, and the best ways to spend and to keep each scarce card.
    """
    valuer, rules, seat = (yield from preparing_valuer(game, ending)), game.rules, game.state.turn
    if not (turns := distinct_turns(game, valuer, WIDE)):
        return []
    # On a large board not every turn is searched, so yours may be new.
    own = {outcome(rules, after.state, seat): after for after in yours}
    by_outcome = {key: Turn(valuer.log_odds(after.state, seat), (), None, after.state) for key, after in own.items()}
    by_outcome |= {outcome(rules, turn.after, seat): turn for turn in turns}
    wanted, keeping = set(own), {}
    for card in valuer.evaluator.scarce.intersection(game.hand):
        spends = [turn for turn in turns if (turn.discard or turn.steps[0].using) == card]
        keeps = [turn for turn in turns if (turn.discard or turn.steps[0].using) != card]
        wanted |= {outcome(rules, turn.after, seat) for turn in spends[:1] + keeps[:1]}
        if keeps and keeps[0] is not turns[0]:
            keeping[outcome(rules, keeps[0].after, seat)] = card

    groups: list[list[object]] = []
    level = 2.0
    for key, turn in sorted(by_outcome.items(), key=lambda item: -round(item[1].log_odds, 9)):
        # A win now is never the same as a win that is all but sure.
        win = chance_of(turn.log_odds) + (turn.after.winner >= 0) / 2
        if level - win >= PRECISION[valuer.basis].tie:
            level = win
            groups.append([])
        groups[-1].append(key)
    found = []
    for rank, keys in enumerate(groups):
        shown = [key for n, key in enumerate(keys) if key in wanted or (rank < MOST_GROUPS and n < MOST_IN_A_GROUP)]
        afters = {key: own.get(key) or played(game, by_outcome[key]) for key in shown}
        if advice := [advice_on(game, after, valuer, keeps=keeping.get(key)) for key, after in afters.items()]:
            found.append(TurnGroup(advice, len(keys)))
    return found


class Point(NamedTuple):
    """One thing in a turn's favour, in words: what it `does`, and what the `other` turn does instead."""

    does: str = ""
    other: str = ""


def difference(
    first: Advice, second: Advice, lang: str, names: tuple[str, str] | None = None, judging: bool = True
) -> str:
    """Only how two ways to play a turn differ, the better one's merits first. They are "this one" and "that one".

    With `judging`, it adds the coach's opinion where those facts would not give it away.
    """
    named = list(zip((first, second), names or (say("turn-this", lang), say("turn-that", lang)), strict=True))
    (better, name), (worse, other_name) = sorted(named, key=lambda pair: -round(pair[0].score, 9))
    rules, seat = first.game.rules, first.before.state.turn
    if outcome(rules, first.game.state, seat) == outcome(rules, second.game.state, seat):
        return say("differ-not", lang)
    if better.game.winners:
        return say("differ-both-win", lang) if worse.game.winners else capital(say("differ-wins", lang, name=name))

    def sentence(points: list[Point], name: str, other_name: str) -> str:
        parts = [(name, [p.does for p in points if p.does]), (other_name, [p.other for p in points if p.other])]
        return say("semicolon", lang).join(f"{who} {listed(words, lang)}" for who, words in parts if words) + "."

    merits, drawbacks = list(_points(better, worse, lang))[:MOST_POINTS], list(_points(worse, better, lang))
    tied = better.win - worse.win < PRECISION[better.basis].tie
    if not (merits or tied) and first.before.hand and worse.using != better.using:
        merits = [Point(say("differ-keeps", lang, game=rules.game, card=worse.using))]
    told = [say("differ-same-distance", lang)] if first.moves and _steps(first) == _steps(second) else []
    if merits:
        told.append(capital(sentence(merits, name, other_name)))
    if drawbacks:
        against = sentence(drawbacks[:MOST_POINTS], other_name, name)
        told.append(say("differ-but", lang, sentence=against) if merits else capital(against))
    if judging and (tied or not merits):
        told.append(say("differ-tie" if tied else "differ-unseen", lang, name=name))
    return " ".join(told)


def _steps(advice: Advice) -> int:
    """How many steps nearer home it brings the side, counting any piece of its own that it sends back."""
    rules, home = advice.game.rules, evaluator_of(advice.game.rules).steps
    pieces = [(piece, home[seat]) for seat in rules.team[advice.before.state.turn] for piece in rules.pieces[seat]]
    before, after = advice.before.state.where, advice.game.state.where
    return sum(steps.get(before[piece], 0) - steps.get(after[piece], 0) for piece, steps in pieces)


def _counts(advice: Advice) -> dict[str, int]:
    """What anyone can see its moves do, the most telling first."""
    rules, state, moves = advice.before.rules, advice.before.state, advice.moves
    hit = [one.colour for move in moves for one in move.sent_back]
    own = sum(colour in rules.sides[rules.side[state.turn]] for colour in hit)
    return {
        "sends-back": len(hit) - own,
        "home": sum(comes_home(rules, state, move.step) for move in moves),
        "out": sum(move.step.verb == "release" for move in moves),
        "sends-own-back": own,
    }


def _how_often(chance: Fraction | float, game: Game, lang: str) -> str:
    throws = 6**game.rules.kit.count
    if throws > 1 and abs(chance * throws - round(chance * throws)) < 1e-9:
        return say("times-in", lang, n=round(chance * throws), total=throws)
    return say("part-of-the-time", lang, percent=percent(min(0.99, float(chance)), lang, 0))


def _points(one: Advice, other: Advice, lang: str) -> Iterator[Point]:
    """Each thing that speaks for `one` rather than the `other`, the most telling first."""
    game, seat = one.before, one.before.state.turn
    evaluator = evaluator_of(game.rules)

    def words(key: str, **facts: object) -> str:
        return say(f"differ-{key}", lang, game=game.name, **facts)

    own, others = _counts(one), _counts(other)
    if others.pop("sends-own-back") > own.pop("sends-own-back"):
        yield Point(other=words("sends-own-back"))
    yield from (Point(words(key, n=count)) for key, count in own.items() if count > others[key])
    if game.hand and other.using in evaluator.scarce and other.using != one.using:
        yield Point(words("keeps", card=other.using))
    if safer := _safer(one, other, lang):
        yield safer
    ready, less_ready = (evaluator.home_chance(advice.game.state, seat) for advice in (one, other))
    if ready - less_ready >= NOTICEABLE and own["home"] == others["home"]:
        yield Point(words("ready" if ready < 1 else "holds-the-card", often=_how_often(ready, game, lang)))
    shortcuts, fewer = (evaluator.shortcuts(advice.game.state, seat) for advice in (one, other))
    if len(shortcuts) > len(fewer) and own["out"] == others["out"] and other.using not in shortcuts:
        yield Point(words("shortcut", card=shortcuts[0]))
    if _steps(one) > _steps(other):
        yield Point(words("nearer", n=_steps(one) - _steps(other)))
    elif game.rules.kit.count and one.progress - other.progress > 0.25 and own["home"] == others["home"]:
        yield Point(words("better-counts"))
    if _threat(one) - _threat(other) > NOTICEABLE * evaluator.whole_way and own["sends-back"] == others["sends-back"]:
        yield Point(words("threat"))


def _threat(advice: Advice) -> float:
    rules = advice.game.rules
    others = set(rules.side) - {rules.side[advice.before.state.turn]}
    return sum(evaluator_of(rules).risk(advice.game.state, side) for side in others)


def _safer(one: Advice, other: Advice, lang: str) -> Point | None:
    """By the worst risk on the squares where the two leave different pieces."""
    game, board = one.before, one.before.rules.board
    risk, _ = max(((r, s) for s, r in one.risks.items() if s not in other.risks), default=(Fraction(), ""))
    worse, square = max(((r, s) for s, r in other.risks.items() if s not in one.risks), default=(Fraction(), ""))
    if worse - risk < NOTICEABLE:
        return None
    exposed = say("differ-exposed", lang, game=game.name, square=square, often=_how_often(worse, game, lang))
    ends = [board.places[move.step.target] for move in one.moves if move.target not in other.game.pieces[move.colour]]
    shelters = [end.number for end in ends if end.kind == "field" and end.colour == game.turn]
    if shelters and not risk:
        return Point(say("differ-shelters", lang, game=game.name, square=board.ids[shelters[0]]), exposed)
    return Point(say("differ-safer", lang), exposed)
