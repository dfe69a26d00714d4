"""Bits of HTML for the interface and for paper. MarkupSafe escapes whatever is not already Html."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from pathlib import Path

from markupsafe import Markup, escape

from explorer.draw import shapes
from explorer.draw.shapes import PAINTS
from explorer.engine import Game, Move, Refusal
from explorer.text import listed, say

Html = Markup
_VOID = ("input", "meta", "br")


def _escaped(parts: Iterable[object]) -> str:
    written: list[str] = []
    for part in parts:
        if isinstance(part, Html):
            written.append(part)
        elif not isinstance(part, str) and isinstance(part, Iterable):
            written.append(_escaped(part))
        elif part is not None:
            written.append(escape(part))
    return "".join(written)


def join(*parts: object) -> Html:
    """Iterables are flattened, and None is left out."""
    return Html(_escaped(parts))


@lru_cache(maxsize=1024)
def _opening(name: str) -> tuple[str, str]:
    element, *classes = name.split(".")
    names = " ".join(f"rx-{one}" for one in classes)
    return element, f'<{element} class="{escape(names)}"' if classes else f"<{element}"


def tag(name: str, /, *content: object, **attributes: object) -> Html:
    """`name` is like "p.note.big"; `aria_label` becomes aria-label."""
    element, opening = _opening(name)
    written = "".join([f' {k.replace("_", "-")}="{escape(v)}"' for k, v in attributes.items() if v is not None])
    return Html(f"{opening}{written}>" + ("" if element in _VOID else f"{_escaped(content)}</{element}>"))


def table(head: Sequence[object], rows: Iterable[Sequence[object]]) -> Html:
    body = (tag("tr", tag("th", row[0], scope="row"), (tag("td", cell) for cell in row[1:])) for row in rows)
    return tag(
        "table.table", tag("thead", tag("tr", (tag("th", cell, scope="col") for cell in head))), tag("tbody", body)
    )


@cache
def chip(colour: str) -> Html:
    return Html(shapes.document(shapes.piece((19, 19), colour), 40, 40, more='class="rx-chip"'))


@cache
def player(colour: str, lang: str) -> Html:
    return tag("span.player", chip(colour), say(f"player-{colour}", lang))


def painted(colour: str) -> str:
    """A style that gives an element this colour's paints."""
    paint = PAINTS[colour]
    return f"--fill: {paint.fill}; --tint: {paint.tint}"


def victory(winners: Sequence[str], lang: str) -> Html:
    names = listed([say(f"player-{colour}", lang) for colour in winners], lang)
    told = say("told-win", lang, names=names, n=len(winners))
    return tag("div.victory", tag("div", map(chip, winners)), told, confetti(), style=painted(winners[0]))


@cache
def confetti() -> Html:
    """It bursts from the middle of its parent, once. The style sheet hides it for reduced motion."""
    fills = [paint.fill for paint in PAINTS.values()]
    bits = (tag("i", style=f"--n: {n}; --far: {3 + n * 7 % 5}; background: {fills[n % len(fills)]}") for n in range(18))
    return tag("span.confetti", bits, aria_hidden="true")


@cache
def die(value: int, second: bool = False) -> Html:
    return Html(shapes.document(shapes.die((22, 22), value, second), 44, 44, str(value), 'class="rx-die"'))


@cache
def card(rank: str | None, lang: str) -> Html:
    """A card, or its back. Suits play no part in the game, so none is shown."""
    if rank is None:
        return tag("span.card.back", role="img", aria_label=say("card-back", lang))
    face = say("card-face", lang, rank=rank)
    corner = tag("small", "joker" if rank == "joker" else face)
    portrait = Path(__file__).with_name("portraits") / f"{rank}.svg"
    emblem = Html(portrait.read_text(encoding="utf-8").strip()) if rank in ("J", "Q", "K", "joker") else face
    kind = "span.card" + (".court" if not rank.isdigit() else "")
    return tag(kind, corner, tag("b", emblem), role="img", aria_label=say("card-name", lang, rank=rank))


def dice_or_cards(game: Game, lang: str) -> Html:
    """The roll or the hand."""
    dice = (die(value, n == 1 and value != game.roll[0]) for n, value in enumerate(game.roll))
    return tag("span.means", dice, (card(rank, lang) for rank in game.hand))


def _mark(mark: str, lang: str) -> Html:
    return tag(f"span.mark.{mark}", say(f"mark-{mark}", lang))


def citation(rule: str, mark: str, lang: str, game: str = "") -> Html:
    return tag("span.cite", tag("b", rule, " ", say(f"title-{rule}", lang, game=game)), " ", _mark(mark, lang))


def rule_name(rule: str, mark: str, lang: str, game: str = "") -> Html:
    """For pupils: the rule's name, which unfolds to its id and source. What is not the sheet's says so at once."""
    name = say("labelled", lang, label=say("rule", lang), value=say(f"title-{rule}", lang, game=game))
    shown, folded = (None, _mark(mark, lang)) if mark == "sheet" else (_mark(mark, lang), None)
    return tag("details.cite", tag("summary", name, " ", shown), tag("b", rule), " ", folded)


def allowed(move: Move, game: Game, lang: str, conditions: str = "") -> Html:
    """A legal move. It unfolds to the rules that allow and shape it."""
    cited = (tag("div", citation(rule, game.rules.mark(rule), lang, game.name)) for rule in move.rules)
    told = tag("b", "✓ ", say("ruling-yes", lang)), " ", conditions and f"{conditions} ", move.say(lang)
    return tag("div.yes", tag("p", told), tag("details.cite", tag("summary", ", ".join(move.rules)), cited))


def _not_allowed(lang: str) -> Html:
    return tag("b.verdict", "✗ ", say("ruling-no", lang), " ")


def _reasons(no: Refusal, lang: str) -> dict[str, list[Html]]:
    """Each sentence, with the rules that give it, the most particular first."""
    told: dict[str, list[Html]] = {}
    for one in (no, *no.also):
        cited = citation(one.rule, one.mark, lang, one.facts.get("game", ""))
        told.setdefault(one.because(lang), []).append(tag("div", cited))
    return told


def refusal(no: Refusal, lang: str) -> Html:
    """Each rule that forbids it, and why."""
    reasons = ((cited, tag("p", why)) for why, cited in _reasons(no, lang).items())
    return tag("div.no", _not_allowed(lang), reasons, data_rule=no.rule)


def plain_refusal(no: Refusal, lang: str) -> Html:
    """For pupils: a few words, which unfold to each reason and its rule. What is not the sheet's says so at once."""
    ours = None if no.mark == "sheet" else _mark(no.mark, lang)
    reasons = ((tag("p", why), cited) for why, cited in _reasons(no, lang).items())
    brief = no.briefly(lang)
    spoken = " ".join(dict.fromkeys([say("ruling-no", lang), brief, no.because(lang)]))
    return tag(
        "div.no",
        speaker(spoken, lang),
        tag("p.brief", _not_allowed(lang), brief),
        tag("details.cite", tag("summary", say("why", lang), " ", ours), reasons),
        data_rule=no.rule,
    )


def speaker(words: str, lang: str) -> Html:
    """A button that reads these words aloud. It stays hidden unless the browser has a local voice for the language."""
    waves = '<path d="M15 8Q18 12 15 16M18 5Q24 12 18 19" fill="none" stroke="currentColor" stroke-width="2"/>'
    icon = Html(shapes.document(f'<path d="M2 9H7L12 4V20L7 15H2Z" fill="currentColor"/>{waves}', 24, 24))
    label = say("read-aloud", lang)
    return tag("button.button.speaker", icon, type="button", hidden="", lang=lang, data_speak=words, aria_label=label)
