"""A chance in words and on the board, and the table of throws or ranks that explains it."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from fractions import Fraction

from explorer.analysis.experiment import HIT, LOSE, Experiment
from explorer.draw import html
from explorer.draw.html import Html, join, tag
from explorer.draw.scene import Badge, Heat, Scene, face_of, scene_of
from explorer.engine import PRIVATE, Draw, Game, Refusal
from explorer.engine.chances import Reach
from explorer.kits.cards import Cards, CardState
from explorer.lessons.chances import Marking
from explorer.text import listed, percent, say

FACES = range(1, 7)
MOST_DIGITS = 8
LONGEST_DENOMINATOR = 10**6  # beyond it, a fraction tells a reader nothing
Cell = Callable[[Draw, Html], Html]
"""Given a throw or a rank and what its cell shows, what to put in the table."""


def roll_of(draw: Draw) -> Draw:
    return draw if isinstance(draw, str) else tuple(sorted(draw))


def as_percent(chance: Fraction, lang: str) -> str:
    """With as many decimals as it takes to tell it from the impossible and the certain."""
    if (chance * 100).denominator == 1:
        return percent(float(chance), lang, 0)
    digits = 1
    while digits < MOST_DIGITS and round(100 * chance, digits) in (0, 100):
        digits += 1
    least = 10 ** -(2 + digits)
    return percent(min(1 - least, max(least, float(chance))), lang, digits)


def exactly(chance: Fraction, lang: str) -> str:
    if chance in (0, 1):
        return as_percent(chance, lang)
    sign = "=" if (chance * 1000).denominator == 1 else "≈"
    fraction = f"{chance} " if chance.denominator < LONGEST_DENOMINATOR else ""
    return f"{fraction}{sign} {as_percent(chance, lang)}"


def roughly(chance: Fraction, lang: str) -> str:
    """An estimate is given no fraction, and no decimal."""
    if chance in (0, 1):
        return as_percent(chance, lang)
    sign = "<" if chance < Fraction(1, 100) else ">" if chance > Fraction(99, 100) else "≈"
    return f"{sign} {percent(min(0.99, max(0.01, float(chance))), lang, 0)}"


def rank_names(ranks: Collection[Draw], lang: str) -> str:
    return listed([say("card-name", lang, rank=rank) for rank in ranks], lang)


def scene(experiment: Experiment, lang: str) -> Scene:
    return scene_of(experiment.game, lang, (), star=experiment.chance_event.square or None)


def seen(game: Game, lang: str) -> Html:
    """With cards, all that is needed to count the unseen ones."""
    kit, state = game.rules.kit, game.state
    if not (isinstance(kit, Cards) and isinstance(state, CardState)):
        return Html()
    piled = Counter(state.discards)
    discards = [f"{say('card-name', lang, rank=rank)} (×{piled[rank]})" for rank in kit.pack if piled[rank]]
    hand = html.dice_or_cards(game, lang) if game.hand else say("no-hand", lang)
    told = [
        say("pack-holds", lang, n=kit.pack.total(), each=kit.pack["A"], jokers=kit.pack["joker"]),
        say("discards-are", lang, n=len(state.discards), cards=", ".join(discards)),
        *([] if state.stock else [say("stock-empty", lang)]),
    ]
    return join(tag("p", html.player(game.turn, lang), " ", hand), tag("p.small", " ".join(told)))


def _plain(_: Draw, shown: Html) -> Html:
    return tag("span", shown)


def outcomes(
    ways: Mapping[Draw, int],
    lang: str,
    lit: Collection[Draw] | None = None,
    held: Collection[str] = (),
    cell: Cell = _plain,
) -> Html:
    """Every throw, in rows by the first die; or every rank, with its count of unseen cards and the hand marked."""

    def place(element: str, draw: Draw, *shown: object) -> Html:
        look = "" if lit is None else ".lit" if roll_of(draw) in lit else ".unlit"
        tick = tag("i", "✓") if look == ".lit" else None
        return tag(element + look + ".held" * (draw in held), cell(draw, join(shown, tick)))

    if ranks := [draw for draw in ways if isinstance(draw, str)]:
        faces = {rank: tag("b", say("card-face", lang, rank=rank)) for rank in ranks}
        shares = {rank: f"{ways[rank]}/{sum(ways.values())}" for rank in ranks}
        return tag("div.ranks", (place("div", rank, faces[rank], tag("small", shares[rank])) for rank in ranks))
    if len(ways) == len(FACES):
        return tag("table.throws", tag("tr", (place("td", (face,), face) for face in FACES)))
    head = tag("tr", tag("td.corner"), (tag("th", html.die(face, True), scope="col") for face in FACES))
    rows = []
    for a in FACES:
        cells = [place("td", (a, b), say("throw-pair", lang, a=a, b=b)) for b in FACES]
        rows.append(tag("tr", tag("th", html.die(a), scope="row"), cells))
    return tag("table.throws", head, rows, aria_label=say("throws-table", lang))


def ratio(count: int, total: int, lang: str) -> str:
    chance = Fraction(count, total)
    return exactly(chance, lang) if chance.denominator == total else f"{count}/{total} = {exactly(chance, lang)}"


def why(experiment: Experiment, lang: str) -> tuple[str, str]:
    """The count behind the chance, and the sum that gives it."""
    count, total, event = experiment.count, experiment.total, experiment.chance_event.event
    facts = {"game": experiment.game.name, "n": count, "total": total, "colour": experiment.game.turn}
    if not experiment.game.rules.kit.hands:
        return say("why-throws", lang, **facts), ratio(count, total, lang)
    if experiment.deciding:
        key = "why-playable" if event == LOSE else "why-held"
        return say(key, lang, cards=rank_names(experiment.deciding, lang), **facts), exactly(experiment.chance, lang)
    if not experiment.taken:
        return say("why-drawn", lang, **facts), exactly(experiment.chance, lang)
    terms = [str(ways) for rank, ways in experiment.ways.items() if rank in experiment.favourable and ways]
    told = say("why-cards", lang, sum=f"{' + '.join(terms)} = {count}" if len(terms) > 1 else str(count), **facts)
    if event != HIT or not count or total - count < experiment.taken:
        return told, exactly(experiment.chance, lang) if event == HIT else ratio(count, total, lang)
    misses = " × ".join(f"{total - count - n}/{total - n}" for n in range(experiment.taken))
    result = exactly(experiment.chance, lang)
    told += " " + say("why-whole-hand", lang, n=experiment.taken)
    return told, f"1 − {misses} {result if result[0] == '≈' else '= ' + result}"


def worked(experiment: Experiment, lang: str) -> Html:
    told, total = why(experiment, lang)
    return join(tag("p", told), tag("p.sum", total))


def lit_outcomes(experiment: Experiment, lang: str) -> Html:
    return outcomes(experiment.ways, lang, experiment.lit, experiment.held)


def explanation(experiment: Experiment, lang: str) -> Html:
    return join(worked(experiment, lang), lit_outcomes(experiment, lang))


def remark(verdict: Marking, experiment: Experiment, lang: str) -> str:
    """On an answer. For a wrong one it says where to look, and does not give the chance away."""
    return say(f"verdict-{verdict.why}", lang, game=experiment.game.name, total=experiment.total, n=experiment.taken)


def method(experiment: Experiment, lang: str) -> str:
    key = "method-hand" if experiment.taken > 1 else "method"
    return say(key, lang, game=experiment.game.name, total=experiment.total, n=experiment.taken)


BARRED, LATER = "✕", "+"


def on_map(chance: Fraction) -> str:
    """Whole percents, with the sign that tells them from a hole's number."""
    if 0 < chance < Fraction(1, 200):
        return "<1%"
    return ">99%" if Fraction(199, 200) <= chance < 1 else f"{max(round(100 * chance), int(chance > 0))}%"


def counts(chosen: Mapping[str, int], lang: str) -> dict[str, Heat]:
    """How many people chose each square."""
    most = max(chosen.values(), default=1)
    return {square: Heat(n / most, f"×{n}", say("tally-count", lang, n=n)) for square, n in chosen.items()}


def heat(chances: Mapping[str, Fraction], lang: str, estimated: bool) -> dict[str, Heat]:
    told = roughly if estimated else exactly
    return {square: Heat(float(chance), on_map(chance), told(chance, lang)) for square, chance in chances.items()}


def safe_or_barred(game: Game, barred: Mapping[str, Refusal | None], lang: str) -> dict[str, Heat]:
    """What the threat map says of each open square that has no danger."""
    board, cannot = game.rules.board, say("cannot-land", lang, colour=game.turn)
    return {
        square: Heat(0, BARRED, cannot) if square in barred else Heat(0, "", exactly(Fraction(), lang))
        for square, kind in zip(board.ids, board.kind, strict=True)
        if kind not in PRIVATE
    }


def lit(game: Game, draw: Draw, reach: Reach, lang: str) -> Scene:
    """Each square bears the die or card that gets there, or LATER if only a turn's second move can."""
    start, ids = game.given(draw), game.rules.board.ids
    steps = start.rules.steps(start.state)
    badges: dict[str, set[Badge]] = {ids[square]: set() for square in sorted(reach.squares)}
    for step in steps:
        second = bool(start.roll) and step.using != start.roll[0]
        badges[ids[step.target]].add(Badge(face_of(step.using, lang), second))
    captures = [start.move(step) for step in steps if step.target in reach.hits]
    marks = {square: tuple(sorted(found)) or (Badge(LATER),) for square, found in badges.items()}
    return replace(scene_of(start, lang, captures, movable=frozenset()), lit=marks)


def one_piece(game: Game, draw: Draw, source: str, lang: str) -> Scene:
    """Where the piece on `source` can go with this roll or card, as a turn's first move."""
    start = game.given(draw)
    return scene_of(start, lang, start.moves(source), movable=frozenset(), selected=source)
