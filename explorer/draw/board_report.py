"""What a playable board is like for each colour."""

import networkx as nx

from explorer.engine.board import BoardSpec
from explorer.text import listed, say, square_name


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
