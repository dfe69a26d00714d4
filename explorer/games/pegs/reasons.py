"""Give the rules' verdicts their facts. Nothing here decides whether a move is legal."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from explorer.engine.moves import Refusal, Step
from explorer.games.pegs.cards import RULE_OF
from explorer.games.pegs.dealing import PegsTable

if TYPE_CHECKING:
    from explorer.games.pegs.rules import PegsRules


def refuse(rules: PegsRules, table: PegsTable, marble: int, target: int, card: str) -> Refusal:
    source, seat, player = table.where[marble], rules.seat[marble], rules.players[table.turn]
    facts: dict[str, Any] = {"colour": rules.players[seat], "card": card}
    facts |= {"source": rules.name(source), "square": rules.name(target)}
    if marble not in rules.movers(table):
        if rules.side[seat] != rules.side[table.turn]:
            return rules.no("P19" if rules.teams else "P4", "not-yours", mark="sheet", other=player, **facts)
        return rules.no("P19", "not-yet", other=rules.colour_of(rules.movers(table)[0]), **facts)
    if card not in rules.means(table):
        return rules.no("P17", "finish-turn") if table.rest else rules.no("P5", "no-such-card", mark="sheet", **facts)
    if marble == table.moved:
        return rules.no("P17", "same-marble", **facts)
    found = [_refuse_part(rules, table, marble, target, part, facts) for part in rules.parts_now(table)[card]]
    return max(found, key=lambda r: r.closeness) if found else rules.no(RULE_OF[card], "idle-card", **facts)


def _refuse_part(
    rules: PegsRules, table: PegsTable, marble: int, target: int, part: tuple[str, int, int], facts: dict[str, Any]
) -> Refusal:
    verb, length, rest = part
    source, rule = table.where[marble], RULE_OF[facts["card"]]
    for end, passed in rules.aims(table, marble, verb, length):
        if end == target:
            if reason := rules.stop(table, marble, target, passed):
                other = rules.colour_of(table.at.get(target, marble))
                return rules.no("P16" if reason == "goal-taken" else "P14", reason, 9, other=other, **facts)
            if rule == "P12" and sum(table.where[m] != rules.home[m] for m in rules.movers(table)) < 2:
                return rules.no(rule, "one-marble", 10, **facts)
            return rules.no("P17", "split-strands", 10, rest=abs(rest), **facts)
    in_start = source == rules.home[marble]
    if verb == "release":
        if in_start:
            return rules.no("P6", "exit-only", 4, target=rules.name(rules.exits[rules.seat[marble]]), **facts)
        return rules.no("P6", "already-out", **facts)
    if not length:
        rule = "H1" if verb == "swap" else "P13"
        if not rules.may_leap(table, marble, verb):
            return rules.no(rule, "leap-from", 3, "reading", **facts)
        if not rules.on_track[target]:
            return rules.no(rule, "leap-to", 3, "reading", **facts)
        return rules.no(rule, f"{verb}-target", 3, "sheet", **facts)
    if in_start:
        return rules.no("P6", "no-release", 2, **facts)
    return _no_walk(rules, table, marble, target, part, facts)


def _no_walk(
    rules: PegsRules, table: PegsTable, marble: int, target: int, part: tuple[str, int, int], facts: dict[str, Any]
) -> Refusal:
    _, length, rest = part
    source, seat, board = table.where[marble], rules.seat[marble], rules.board
    rule = "P17" if table.rest else RULE_OF[facts["card"]]
    facts = facts | {"n": abs(length) + abs(rest)}

    def leads(holes: int, pass_goal: bool = False) -> bool:
        return any(end == target for end, _ in rules.walk(seat, source, holes, pass_goal))

    if board.kind[target] == "start":
        return rules.no(rule, "to-start", 1, **facts)
    if rules.in_goal[target] and board.colour[target] != rules.players[seat]:
        return rules.no("P16", "foreign-goal", 2, other=board.colour[target], **facts)
    if length < 0 and (rules.in_goal[source] or rules.in_goal[target]):
        return rules.no("P16", "goal-backward", 3, **facts)
    if rules.in_goal[source] and (not rules.in_goal[target] or target <= source):
        return rules.no("P16", "goal-forward", 3, **facts)
    if leads(length, pass_goal=True):
        return rules.no("P16", "past-entry", 7, **facts)
    if rest and leads(facts["n"] if length > 0 else -facts["n"]):
        return rules.no(rule, "must-split", 6, **facts)
    if leads(-length, pass_goal=True) and not rest:
        return rules.no(rule, "only-back" if length < 0 else "only-forward", 6, "reading", **facts)
    if rules.in_goal[target] and (needed := rules.to_go[seat].get(source, 0) - rules.to_go[seat][target]) > 0:
        return rules.no("P15", "exact-goal", 4 + (not rest), "sheet", needed=needed, **facts)
    reason = "split-count" if rest else "rest-count" if table.rest else "back-count" if length < 0 else "count"
    return rules.no(rule, reason, 1 + bool(rest), "sheet", **facts)


def cites(rules: PegsRules, table: PegsTable, step: Step) -> set[str]:
    after = table.copy()
    rules.apply(after, step)
    card, path = str(step.using), rules.path(table, step)
    free = step.verb == "release" and ("release", 0, 0) not in rules.parts[card]
    applies = {
        RULE_OF[card]: not free,
        "P14": step.verb != "swap" and any(hole in table.at for hole in path[1:]),
        "P15": rules.in_goal[step.target],
        "P16": rules.entries[rules.seat[step.piece]] in path[:-1] and step.length > 0,
        "P17": bool(step.rest or table.rest),
        "P18": after.winner >= 0,
        "P19": rules.seat[step.piece] != table.turn,
        "H1": step.verb == "swap",
        "H2": free,
    }
    return {rule for rule, applied in applies.items() if applied} | ({"P6"} if step.verb == "release" else set())
