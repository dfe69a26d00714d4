"""The rules in words, as they stand at this table."""

from typing import Any

from explorer.engine.board import Plan
from explorer.engine.rules import Rules
from explorer.files.boards import shipped_plans
from explorer.games.pegs import cards
from explorer.text import capital, has, say
from explorer.view.html import Html, citation, tag


def value_name(option: str, value: object, lang: str) -> str:
    if isinstance(value, bool):
        return say("yes" if value else "no", lang).lower()
    if isinstance(value, int):
        return str(value) if value else say(f"zero-{option}", lang)
    return say(f"value-{value}", lang)


def actions_name(actions: list[str], lang: str) -> str:
    return ", ".join(say(f"action-{verb}", lang, n=n) for verb, n in map(cards.action, actions)) or say(
        "action-none", lang
    )


def options_told(options: dict[str, Any], lang: str) -> list[str]:
    pairs = [
        (say(f"option-{name}", lang), value_name(name, value, lang))
        for name, value in options.items()
        if name != "cards"
    ]
    pairs += [
        (say("card-name", lang, rank=card), actions_name(does, lang)) for card, does in options.get("cards", {}).items()
    ]
    return [capital(say("labelled", lang, label=label, value=value)) + "." for label, value in pairs]


def board_name(plan: Plan, lang: str) -> str:
    if shipped_plans().get(plan.name) == plan and has(f"board-{plan.name}"):
        return say(f"board-{plan.name}", lang)
    return plan.name or say("board-own", lang)


def rule_text(rules: Rules[Any], rule: str, lang: str) -> Html:
    """The rule, our reading of it, and first of all whatever this table changes."""
    changed = options_told(rules.changes_to(rule), lang)
    if rules.game == "pegs" and rule in ("P3", "P18") and len(rules.pieces[0]) != 5:
        changed.append(say("labelled", lang, label=say("track-marbles", lang), value=len(rules.pieces[0])) + ".")
    return tag(
        "p",
        tag("span.changed", tag("b", say("at-this-table", lang)), " ", " ".join(changed), " ") if changed else None,
        tag("i", say("without-options", lang), " ") if changed and rules.MARKS[rule] != "option" else None,
        say(f"rule-{rule}", lang),
        [" ", tag("i", say("our-reading", lang)), " ", say(f"reading-{rule}", lang)]
        if has(f"reading-{rule}")
        else None,
    )


def rule_entry(rules: Rules[Any], rule: str, lang: str) -> Html:
    return tag("div.rule", citation(rule, rules.mark(rule), lang), rule_text(rules, rule, lang))
