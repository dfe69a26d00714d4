"""Give the rules' verdicts their facts. Nothing here decides whether a move is legal."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from explorer.engine.moves import Refusal, Step

if TYPE_CHECKING:
    from explorer.games.sniggle.rules import SniggleRules, SniggleTable


def refuse(rules: SniggleRules, table: SniggleTable, pawn: int, target: int, die: int) -> Refusal:
    source, colour = table.where[pawn], rules.colour_of(pawn)
    facts: dict[str, Any] = {"colour": colour, "source": rules.name(source), "square": rules.name(target), "die": die}
    if rules.seat[pawn] != table.turn:
        return rules.no("S3", "not-yours", mark="sheet", other=rules.players[table.turn], **facts)
    if rules.final[source]:
        return rules.no("S18", "finished", mark="reading", **facts)
    if pawn == table.moved:
        return rules.no("S4", "moved", 2 if target in rules.tables.paths[source][die] else 0, **facts)
    if die not in rules.means(table):
        return rules.no("S4", "no-such-die", **facts)
    if target not in rules.tables.paths[source][die]:
        return _no_path(rules, table, source, target, die, facts)
    if rule := rules.stop(table, pawn, target):
        if rule == "S18":
            return rules.no(rule, "foreign-finish", 9, "sheet", other=rules.board.colour[target], **facts)
        if rule == "S19":
            alone = rules.has_room[table.turn][rules.bit[target]]
            return rules.no(
                rule, "crowded-lane" if alone else "past-finish", 9, "reading" if alone else "sheet", **facts
            )
        reason = {"S9": "own-pawn", "S10": "protected", "S11": "taken"}[rule]
        return rules.no(rule, reason, 9, other=rules.colour_of(table.at[target]), **facts)
    rest = sum(table.roll) - die
    if rules.steps(table):
        mark = "sheet" if len(table.playing[table.turn]) == 2 else "reading"
        return rules.no("S6", "strands", 10, mark, rest=rest, **facts)
    return rules.no("S7", "both-or-nothing", 10, rest=rest, **facts)


def _no_path(
    rules: SniggleRules, table: SniggleTable, source: int, target: int, die: int, facts: dict[str, Any]
) -> Refusal:
    board, tables = rules.board, rules.tables
    if target == source:
        return rules.no("S15", "stay", 3, "sheet", **facts)
    fewest = tables.ahead[source].get(target)
    if fewest is None:
        if board.kind[source] == "lane" and rules.bit[target] and not _same_lane(rules, source, target):
            return rules.no("S17", "other-lane", 3, **facts)
        return rules.no("S14", "start-row" if board.kind[target] == "start" else "backward", 3, **facts)
    if rules.final[target]:
        if rules.owner[target] != table.turn:
            return rules.no("S18", "foreign-finish", 3, "sheet", other=board.colour[target], **facts)
        return rules.no("S18", "exact-finish", 3 + (fewest < die), "sheet", n=fewest, **facts)
    if die == 1 and fewest == 2:
        path = tables.paths[source][2][target]
        if {dict(board.edges[path[n]])[path[n + 1]] for n in (0, 1)} == {"forward", "sideways"}:
            return rules.no("S14", "diagonal", 5, **facts)
    if not table.rest and fewest == sum(table.roll):
        alone = len(table.playing[table.turn]) == 1
        return rules.no("S5" if alone else "S4", "total", 6, "sheet", n=fewest, **facts)
    if board.kind[source] in ("start", "field", "gate") and board.kind[target] in ("gate", "lane") and fewest > die:
        return rules.no("S16", "gate", 5 if fewest - die == 1 else 1, n=fewest, **facts)
    wandering = {source}
    for _ in range(die):
        wandering = {after for square in wandering for after, _kind in board.edges[square]}
    if target in wandering:
        return rules.no("S15", "step-back", 4, "sheet", **facts)
    return rules.no("S4", "too-far" if fewest > die else "wrong-count", 1 + (abs(fewest - die) == 1), n=fewest, **facts)


def _same_lane(rules: SniggleRules, source: int, target: int) -> bool:
    graph, ids = rules.board.graph, rules.board.ids
    beside = [rules.board.index[name] for name in graph.predecessors(ids[target])] if rules.final[target] else [target]
    return any(source in rules.tables.ahead[square] for square in beside)


def cites(rules: SniggleRules, table: SniggleTable, step: Step) -> set[str]:
    board, path = rules.board, rules.path(table, step)
    after = table.copy()
    rules.apply(after, step)
    hit = table.at.get(step.target)
    kinds = {dict(board.edges[path[n]])[path[n + 1]] for n in range(len(path) - 1)}
    alone = len(table.playing[table.turn]) == 1 and not table.rest
    applies = {
        "S2": after.winner >= 0,
        "S4": bool(step.rest or table.rest),
        "S5": alone,
        "S7": not (alone or step.rest or table.rest),
        "S8": table.roll[0] == table.roll[1],
        "S9": hit is not None,
        "S10": rules.owner[step.target] == table.turn and not rules.final[step.target],
        "S12": any(square in table.at for square in path[1:-1]),
        "S14": kinds >= {"forward", "sideways"},
        "S16": any(board.kind[square] == "gate" for square in path[1:]),
        "S18": rules.final[step.target],
        "S20": hit is not None and board.kind[step.target] in ("gate", "lane"),
        "S21": hit is not None and bool(step.rest) and any(s.piece == hit for s in rules.steps(after)),
    }
    return {rule for rule, applied in applies.items() if applied}
