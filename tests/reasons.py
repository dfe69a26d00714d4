"""Which rules could fairly be blamed for a refused move, from the graph and the pieces, without the laws."""

import networkx as nx

CARD_RULES = {"A": "P6", "7": "P10", "8": "P11", "9": "P12", "joker": "P13", "J": "P9", "Q": "P9", "K": "P9"}


def colours_on(game):
    rules = game.rules
    return {rules.board.ids[square]: rules.colour_of(piece) for square, piece in game.state.at.items()}


def walks(graph, source, steps, backward=False):
    """Where so many steps can end, stepping back allowed."""
    ends = {source}
    for _ in range(steps):
        ends = {b for a in ends for b, edge in graph[a].items() if (edge["kind"] == "backward") == backward}
    return ends


def by_the_start_row(graph, source, target, die):
    """Whether the die would get there on a board whose start squares are joined sideways."""
    if graph.nodes[source]["kind"] != "start":
        return False
    starts = sorted((name for name in graph if graph.nodes[name]["kind"] == "start"), key=lambda n: graph.nodes[n]["x"])
    opened = nx.compose(graph, nx.path_graph(starts).to_directed())
    return any(len(path) == die + 1 for path in nx.all_simple_paths(opened, source, target, die))


def sniggle_reasons(game, source, target, die):
    graph, on, options = game.graph, colours_on(game), game.rules.options
    start, end = graph.nodes[source], graph.nodes[target]
    fewest = nx.shortest_path_length(graph, source).get(target)
    exact = any(len(path) == die + 1 for path in nx.all_simple_paths(graph, source, target, die))
    in_play = [s for s, colour in on.items() if colour == game.turn and graph.nodes[s]["kind"] != "finish"]
    first = exact and not game.state.rest and len(in_play) > 1
    second = bool(game.state.rest) and game.event.value.target == source
    return {
        "S3": on[source] != game.turn,
        "S4": second or (fewest is not None and target not in walks(graph, source, die)),
        "S5": len(in_play) == 1 and fewest == sum(game.roll),
        "S6": first and any(move.step.rest for move in game.moves()),
        "S7": first and options["lone_die"] == "neither" and not game.moves(),
        "S9": exact and on.get(target) == game.turn and options["land_on_own"] == "blocked",
        "S10": exact and target in on and on[target] == end["colour"],
        "S11": exact and target in on,
        "S14": fewest is None
        or (die, fewest) == (1, 2)
        or (not exact and by_the_start_row(graph, source, target, die)),
        "S15": target == source or (not exact and target in walks(graph, source, die)),
        "S16": end["kind"] in ("gate", "lane") and start["kind"] != "lane" and (fewest or 0) > die,
        "S17": start["kind"] == "lane" and end["kind"] in ("lane", "finish") and fewest is None,
        "S18": start["kind"] == "finish" or (end["kind"] == "finish" and (end["colour"] != game.turn or not exact)),
        "S19": exact and end["kind"] in ("lane", "finish"),
    }


def pegs_reasons(game, source, target, card):
    graph, on, options = game.graph, colours_on(game), game.rules.options
    start, end, rest = graph.nodes[source]["kind"], graph.nodes[target]["kind"], game.state.rest
    team = next(side for side in game.rules.sides if game.turn in side)
    actions = [action.replace("split back", "split").split() for action in options["cards"][card]]
    verbs = {verb for verb, *_ in actions} | ({"release"} if options["free_release"] else set())
    splits = bool(verbs & {"split", "opposite"})
    counts = [(int(n[0]), verb == "back") for verb, *n in actions if verb in ("forward", "back")]
    reached = any(target in walks(graph, source, n, backward) for n, backward in counts)
    totals = [
        int(n[0]) for verb, *n in actions if verb == "opposite" or f"split {n and n[0]}" in options["cards"][card]
    ]
    shares = range(1, max(totals, default=0) + 1)
    if rest:
        reached, shares = False, [rest] * (rest > 0)
    off_track = start != "track" or end != "track"
    no_prey = off_track or on.get(target, on[source]) == on[source]
    past_entry = any(f"{on[source]}-goal1" in graph[hole] for n in range(13) for hole in walks(graph, source, n))
    fair = {
        "P6": start == "start" or "release" in verbs,
        "P13": "jump" in verbs and (no_prey or on[target] in team or on[source] not in team),
        "P14": (reached or rest or splits or len(verbs) > len(counts)) and (target in on or not options["pass_own"]),
        "P15": end == "goal" and not reached and not any(target in walks(graph, source, n) for n in shares),
        "P16": "goal" in (start, end)
        or (past_entry and options["pass_goal"] is not True and (reached or rest or splits)),
        "P17": bool(rest) or splits,
        "P19": on[source] != game.turn or options["help_partner"] != "always",
        "H1": "swap" in verbs and no_prey,
    }
    fair["P12"] = options["lone_split"] and splits
    own = CARD_RULES.get(card, "P8")
    return fair | {own: fair.get(own) or (not rest and (not reached or len(actions) > 1))}


def fair_reasons(game, source, target, using):
    reasons = (pegs_reasons if game.hand else sniggle_reasons)(game, source, target, using)
    return {rule for rule, fair in reasons.items() if fair}
