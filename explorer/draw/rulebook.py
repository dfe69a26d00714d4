"""The rules in words, with any house rules, and what a board is like."""

import networkx as nx

from explorer.draw.html import Html, citation, rule_name, tag
from explorer.engine import GAMES, BoardSpec, Rules, parsing, spec_of
from explorer.engine.options import Chosen
from explorer.files.boards import shipped_boards
from explorer.text import capital, has, listed, say, square_name


def options_told(chosen: Chosen, lang: str, game: str = "") -> list[str]:
    """A sentence for each option. With no `game`, it is the first that has them all."""
    game = game or next(name for name, spec in GAMES.items() if set(chosen) <= set(spec.options.keys()))
    pairs = spec_of(game).options.told(chosen, lang, game)
    return [capital(say("labelled", lang, label=label, value=value)) + "." for label, value in pairs]


def board_name(board_spec: BoardSpec, lang: str) -> str:
    if shipped_boards().get(board_spec.name) == board_spec:
        variant = board_spec.name.removeprefix(board_spec.game).strip("-") or "standard"
        if has(f"board-{variant}", board_spec.game):
            return say(f"board-{variant}", lang, game=board_spec.game)
    return board_spec.name or say("board-own", lang)


def _pieces_each(board_spec: BoardSpec) -> int:
    return len(board_spec.board(board_spec.colours()[:2]).squares("start", board_spec.colours()[0]))


def rule_text(rules: Rules, rule: str, lang: str) -> Html:
    """The rule, our reading of it, and first of all whatever the house rules change."""
    spec, game = spec_of(rules), rules.game
    changed = options_told(rules.changes_to(rule), lang, game)
    usual = shipped_boards()[spec.usual_board]
    pieces = len(rules.pieces[0])
    if rule in spec.teaching.counting_pieces and rules.board_spec != usual and pieces != _pieces_each(usual):
        changed.append(say("labelled", lang, label=say("pieces-each", lang, game=game), value=pieces) + ".")
    return tag(
        "p",
        tag("span.changed", tag("b", say("at-this-table", lang)), " ", " ".join(changed), " ") if changed else None,
        tag("i", say("without-options", lang), " ") if changed and rules.MARKS[rule] != "option" else None,
        say(f"rule-{rule}", lang, game=game) or say("rule-in-python", lang),
        [" ", tag("i", say("our-reading", lang)), " ", say(f"reading-{rule}", lang, game=game)]
        if has(f"reading-{rule}", game) and rules.MARKS[rule] != "own"
        else None,
    )


def place_on_sheet(rules: Rules, rule: str, lang: str) -> str:
    """For someone who has the sheet in hand. Empty for an option, and for a game that does not say."""
    if rules.MARKS[rule] == "reading":
        return say("not-on-the-sheet", lang)
    if rules.MARKS[rule] == "own" or not has(f"place-{rule}", rules.game):
        return ""
    return say("on-the-sheet", lang, place=say(f"place-{rule}", lang, game=rules.game))


def about_board(rules: Rules, lang: str) -> str:
    """What the sheet leaves open about the board, if it is one of ours."""
    ours = rules.board_spec.reconstruction or rules.board_spec in shipped_boards().values()
    return say("about-board", lang, game=rules.game) if ours and has("about-board", rules.game) else ""


def rules_with(rules: Rules, search: str, lang: str) -> list[str]:
    """The rules in force whose id, title, text or everyday synonyms hold every word, in any case or accents."""
    wanted = parsing.fold(search).split("_")

    def matches(rule: str) -> bool:
        title = say(f"title-{rule}", lang, game=rules.game)
        synonyms = say(f"search-{rule}", lang, game=rules.game) if has(f"search-{rule}", rules.game) else ""
        whole = parsing.fold(f"{rule} {title} {synonyms} {rule_text(rules, rule, lang).striptags()}")
        return all(word in whole for word in wanted)

    return [rule for rule in rules.in_force() if matches(rule)]


def rule_entry(rules: Rules, rule: str, lang: str) -> Html:
    return tag("div.rule", citation(rule, rules.mark(rule), lang, rules.game), rule_text(rules, rule, lang))


def plain_entry(rules: Rules, rule: str, lang: str) -> Html:
    """The same for pupils, with the id folded away."""
    return tag("div.rule", rule_name(rule, rules.mark(rule), lang, rules.game), rule_text(rules, rule, lang))


def board_report(board_spec: BoardSpec, lang: str = "en") -> list[str]:
    colours = board_spec.colours()[:4] if board_spec.fits_players else board_spec.colours()
    board = board_spec.board(colours)
    lines = [say("report-playable", lang, squares=len(board.ids), edges=board.graph.number_of_edges())]
    lines += board_spec.warnings(lang)
    for colour in colours:
        homes = board.homes(colour)
        starts, steps = board.squares("start", colour), board.distances(homes)
        safe = [square_name(board.ids[s], lang) for kind in board_spec.safe_kinds for s in board.squares(kind, colour)]
        from_start = nx.single_source_shortest_path_length(board.onward, starts[0])
        far = [str(from_start[home] - steps[starts[0]]) for home in homes]
        shown = listed(safe, lang) if len(safe) <= 12 else ", ".join(safe[:12]) + f"… ({len(safe)})"
        facts = {"steps": ", ".join(str(steps[start]) for start in starts), "more": ", ".join(sorted(far, key=int))}
        lines.append(say("report-colour", lang, colour=colour, safe=shown or say("report-none", lang), **facts))
    return lines + [say("reconstruction", lang)] * board_spec.reconstruction
