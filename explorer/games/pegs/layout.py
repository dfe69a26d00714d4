"""Where the holes of a track are drawn. No rule depends on it."""

import cmath
import math
from itertools import combinations

Homes = list[tuple[list[complex], list[complex]]]
# From the exit inward, the first five make the cross.
_CROSS = (0, -1, 1j, -1j, 1, 1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j, 2)
_ROW = (-0.5, -0.5 + 1j, -0.5 - 1j)


def lay_out(
    sides: int, holes: int, entry: int, exit_hole: int, marbles: int, corners: list[int]
) -> tuple[list[complex], Homes]:
    """The track, clockwise from the bottom right, then each seat's start and goal holes; neighbours are 1 apart."""
    # A triangle has no room for a goal near its corner, so three sides are bent into a hexagon.
    edges = 6 if sides == 3 else sides
    # A long track zigzags, which leaves each hole half as large again on the same screen.
    zigzag = sides * holes > 80 and holes % 2 == 0
    corner_room = 0.4 * zigzag
    length = sides * holes / edges * (0.62 if zigzag else 1) + 2 * corner_room
    radius = length / (2 * math.sin(math.pi / edges))
    points = [cmath.rect(radius, math.pi * (1 - 2 * n) / edges - math.pi / 2) for n in range(edges + 1)]
    ring, inward = [], []
    for n in range(sides * holes):
        edge, part = divmod(n * edges, sides * holes)
        along = points[edge + 1] - points[edge]
        inward.append(-1j * along / abs(along))
        gone = corner_room + (length - 2 * corner_room) * part / (sides * holes) if part else corner_room / 2
        spot = points[edge] + along * gone / length
        ring.append(spot + inward[-1] * (0.42 if n % 2 else -0.42) * zigzag)

    def homes(goal_way: int, start_way: int) -> Homes:
        def way(hole: int, choice: int) -> complex:
            centre = -ring[hole] / abs(ring[hole])
            return (inward[hole], centre, -centre)[choice] * 1.05

        found = []
        for corner in corners:
            out, up = way(corner + exit_hole, start_way), way(corner + entry, goal_way)
            depth = 3.2 if zigzag else 2.6
            starts = [
                ring[corner + exit_hole] + out * (depth + arm) for arm in (_ROW if marbles == 3 else _CROSS[:marbles])
            ]
            found.append((starts, [ring[corner + entry] + up * (n + 1.15) for n in range(marbles)]))
        return found

    def room(candidate: Homes) -> float:
        spots = [spot for starts, goals in candidate for spot in (*starts, *goals)]
        first = [*candidate[0][0], *candidate[0][1]]
        gaps = [abs(a - b) for a, b in combinations(spots, 2)] + [abs(a - b) for a in first for b in ring]
        return min(*gaps, 0.98)

    return ring, max((homes(*ways) for ways in ((0, 0), (1, 0), (1, 1), (1, 2), (2, 1), (2, 2))), key=room)
