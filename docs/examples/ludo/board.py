"""The cross of 40 squares, with a start area and a goal of four holes for each colour."""

import networkx as nx

COLOURS = ["red", "blue", "yellow", "green"]
# Red's quarter, as (x, y) from the centre. Each next colour has the same, a quarter turn clockwise.
TRACK = [(-5, 1), (-4, 1), (-3, 1), (-2, 1), (-1, 1), (-1, 2), (-1, 3), (-1, 4), (-1, 5), (0, 5)]
WAITING = [(-5, 5), (-4, 5), (-5, 4), (-4, 4)]
GOAL = [(-4, 0), (-3, 0), (-2, 0), (-1, 0)]


def turned(spot, quarters):
    x, y = spot
    for _ in range(quarters):
        x, y = y, -x
    return {"x": x, "y": y}


def draw_board():
    board = nx.DiGraph()
    for n in range(40):
        quarter, place = divmod(n, 10)
        colour = COLOURS[quarter] if place == 0 else None
        board.add_node(f"t{n}", kind="track", colour=colour, **turned(TRACK[place], quarter))
    nx.add_cycle(board, [f"t{n}" for n in range(40)])
    for quarter, colour in enumerate(COLOURS):
        for n in (1, 2, 3, 4):
            board.add_node(f"{colour}-start{n}", kind="start", colour=colour, **turned(WAITING[n - 1], quarter))
            board.add_node(f"{colour}-goal{n}", kind="goal", colour=colour, **turned(GOAL[n - 1], quarter))
            board.add_edge(f"{colour}-start{n}", f"t{10 * quarter}")
        last_square = f"t{(10 * quarter - 1) % 40}"
        nx.add_path(board, [last_square] + [f"{colour}-goal{n}" for n in (1, 2, 3, 4)], kind="lane")
    return board
