"""How the notebooks' exercises on Sniggle are checked. The hints are in words/LANG/exercises.ftl."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from math import comb
from random import Random

import networkx as nx

from explorer.analysis.exact import danger
from explorer.analysis.own_code import OwnStrategy, as_python, with_law
from explorer.analysis.placement import random_position
from explorer.analysis.review import Review
from explorer.analysis.several_turns import lone_chain
from explorer.analysis.simulation import Results, share, simulate
from explorer.analysis.winning import Consequences
from explorer.engine import Game, InvalidInput, Move
from explorer.files import positions
from explorer.lessons.chances import Exercise, Wrong, a_function, a_number, expect, expect_all, numbers

COLOURS = ("red", "blue", "yellow", "green")


def _position(**pieces: str) -> Game:
    return _seated(COLOURS[:2], pieces)


def _seated(players: Sequence[str], pieces: dict[str, str]) -> Game:
    """The first of these players is to move."""
    rules = positions.make_rules("sniggle", None, players)
    return Game(rules, rules.make_state(rules.place(positions.fill(rules, pieces)), 0, {}))


def _starting_with(colour: str) -> tuple[str, ...]:
    seat = COLOURS.index(colour)
    return COLOURS[seat:] + COLOURS[:seat]


# The board as a graph


@cache
def _ends(die: int) -> list[str]:
    graph = _position().graph
    return [path[-1] for path in nx.all_simple_paths(graph, "h2", set(graph), cutoff=die) if len(path) == die + 1]


def next_counts(answer: object) -> None:
    expect_all(answer, [len(_ends(5)), len(_ends(6))], {"graph-1-double": [82, 164], "graph-1-sum": [58, 99]})


def squares_reached(answer: object) -> None:
    ends = [_ends(die) for die in range(1, 7)]
    expect_all(answer, [len(set(one)) for one in ends], {"graph-2-paths": [len(one) for one in ends]})


def shortest_way(answer: object) -> None:
    steps = nx.shortest_path_length(_position().graph, "a1", "finish-a")
    expect(answer, steps, {"graph-3-squares": steps + 1})


# Is this move safe?


def _last_pawns(red: str) -> Game:
    return _position(red=f"{red} finish-a finish-e finish-i", blue="h2 finish-b finish-f finish-j")


def chance_by_faces(answer: object) -> None:
    one = [Fraction(k, 6) for k in range(7)]
    mistakes = {"safety-1-miss": [(1 - p) ** 2 for p in one], "safety-1-added": [2 * p for p in one]}
    expect_all(answer, [1 - (1 - p) ** 2 for p in one], mistakes)


def safest_square(answer: object) -> None:
    game, square = _last_pawns("h3"), str(answer).strip().lower()
    threat = danger(game)
    risks = {move.target: threat.get(move.target, 0) for move in game.throw(1, 2).moves()}
    if square not in risks:
        raise Wrong
    if risks[square] > min(risks.values()):
        raise Wrong("safety-2-risky", name=square, chance=str(risks[square]))


def danger_of_a_double(answer: object) -> None:
    once, twice = (danger(_last_pawns("h8"), extra_throws=n)["h8"] for n in (0, 1))
    expect(answer, twice - once, {"safety-3-whole": twice})


# Is the board fair?


def first_players_interval(answer: object, results: Results) -> None:
    share = results.share(results.first_player_wins)
    ends = numbers(answer[1:] if isinstance(answer, tuple) and len(answer) == 3 else answer, 2)
    expect_all(ends, [share.low, share.high], {"a-chance": [round(100 * end, 1) for end in share[1:]]})


def a_short_game(answer: object) -> None:
    if not isinstance(answer, Results):
        raise Wrong
    if list(answer.strategy_wins) != ["greedy"]:
        raise Wrong("fairness-2-greedy")
    if len(answer.wins) != 2 or answer.length().value > 20:  # 12 turns there, 29 on the full board
        raise Wrong("fairness-2-board")
    if answer.games < 500:
        raise Wrong("fairness-2-few")


def games_needed(answer: object) -> None:
    games = [(1.96 / margin) ** 2 * 3 / 16 for margin in (0.005, 0.05, 0.5)]
    if any(abs(a_number(answer) - slip) < 1 for slip in games[1:]):
        raise Wrong("fairness-3-point")
    expect(answer, games[0], within=200)


# A lone pawn as a Markov chain


@cache
def _chain() -> "nx.DiGraph[str]":
    return lone_chain(_position(red="a1 finish-e finish-i finish-m"))


@cache
def _home_by(throws: int) -> list[float]:
    """The chance of being home after 0, 1, 2… throws."""
    chain, where, found = _chain(), Counter[str]({"a1": 1}), [0.0]
    for _ in range(throws):
        before, where = where, Counter()
        for square, chance in before.items():
            where.update({end: chance * edge["chance"] for end, edge in chain[square].items()})
        found.append(float(where["finish-a"]))
    return found


def staying_put(answer: object) -> None:
    stay = _chain().edges["left8", "left8"]["chance"]
    expect(answer, stay**2, {"markov-1-once": stay, "markov-1-leaves": 1 - stay**2, "markov-1-added": 2 * stay})


def home_in_eight(answer: object) -> None:
    *_, seven, eight, nine = _home_by(9)
    expect(answer, eight, {"markov-2-exactly": eight - seven, "markov-2-early": seven, "markov-2-late": nine})


def nine_times_in_ten(answer: object) -> None:
    throws = next(n for n, chance in enumerate(_home_by(30)) if chance >= 0.9)
    expect(answer, throws, {"markov-3-short": throws - 1})


# Write a strategy

DUEL = 100  # games


def _hits_opponent(move: Move) -> bool:
    return any(hit.colour != move.colour for hit in move.hits)


def always_hits(answer: object) -> None:
    strategy, rng = OwnStrategy(getattr(answer, "__name__", ""), a_function(answer)), Random(0)
    tables = [_seated(_starting_with(colour), {}).rules for colour in COLOURS]
    for rules in tables * 80:
        game = random_position(rules, rng).throw(rng.randint(1, 6), rng.randint(1, 6))
        while moves := game.moves():  # both moves of the turn
            after = strategy.play(game)
            assert after.event
            if any(map(_hits_opponent, moves)) and not _hits_opponent(chosen := after.event.value):
                raise Wrong("strategy-1-own" if chosen.hits else "", position=as_python(game))
            game = after


def mean_length_of_wins(answer: object, results: Results) -> None:
    def mean(name: str) -> float:
        turns = [game.turns for game in results.played if name in game.winning_strategies()]
        return sum(turns) / (len(turns) or 1)

    mistakes = {"strategy-2-all": results.length().value, "strategy-2-other": mean("highest")}
    rounded = a_number(answer) == round(mean("greedy"))  # which may be another mean's figure too
    expect(answer, mean("greedy"), {} if rounded else mistakes, within=0.06)


def beats_greedy(answer: object) -> dict[str, object]:
    seats = a_function(answer), "greedy"
    results = simulate(_position(), DUEL, seed=2718, strategies=seats, alternate=True, max_turns=1000, workers=1)
    wins = results.games - results.unfinished - results.strategy_wins["greedy"]
    _, low, high = share(wins, DUEL)
    if low <= 0.5:
        raise Wrong("strategy-3-luck" if 2 * wins > DUEL else "", n=wins, total=DUEL)
    return {"n": wins, "total": DUEL, "low": round(100 * low), "high": round(100 * high)}


# Change a rule


LANE_MOVES = (("left1", "left2", 1), ("sniggle2", "right1", 1), ("right1", "right3", 2), ("sniggle1", "left4", 5))
FIELD_MOVES = (("d2", "d3", 1), ("sniggle1", "sniggle2", 1), ("h8", "sniggle1", 1), ("b2", "b4", 2))


def safe_lanes(answer: object) -> None:
    def refused(mover: str, occupant: str | None, move: tuple[str, str, int]) -> bool:
        source, target, die = move
        pieces = {mover: source}
        if occupant:
            pieces[occupant] = f"{pieces.get(occupant, '')} {target}"
        game = with_law(_seated(_starting_with(mover), pieces), "X1", check_landing=a_function(answer))
        refusal = game.why_not(source, target, die=die)
        return refusal is not None and "X1" in refusal.rules

    try:
        if any(refused(mover, None, move) for mover in COLOURS for move in (*LANE_MOVES, *FIELD_MOVES)):
            raise Wrong("law-1-empty")
    except InvalidInput as error:
        cause = error.__cause__
        if isinstance(cause, AttributeError) and cause.name and cause.obj is None:
            raise Wrong("law-1-none") from None
        raise
    pairs = [(mover, occupant) for mover in COLOURS for occupant in COLOURS]
    if any(refused(*pair, move) for pair in pairs for move in FIELD_MOVES):
        raise Wrong("law-1-field")
    unsafe = [pair for pair in pairs if not all(refused(*pair, move) for move in LANE_MOVES)]
    if len(unsafe) == len(pairs):
        raise Wrong
    if unsafe:
        raise Wrong("law-1-colour", colour=unsafe[0][0], other=unsafe[0][1], game="sniggle")


# Luck or skill?


def chance_of_good_luck(answer: object, rolls: Consequences) -> None:
    lucky = [roll for roll in rolls if roll.luck > 0]
    expect(answer, sum(roll.chance for roll in lucky), {"luck-1-alike": Fraction(len(lucky), len(rolls))})


def worst_choice(answer: object, turns: Review) -> None:
    blues = [turn for turn in turns if turn.colour == "blue"]
    unluckiest = min(blues, key=lambda turn: turn.luck)
    expect(answer, max(blues, key=lambda turn: turn.loss).number, {"luck-2-unlucky": unluckiest.number})


def length_of_a_match(answer: object) -> None:
    def wins_match(games: int) -> float:
        return sum(comb(games, k) * 0.6**k * 0.4 ** (games - k) for k in range(games // 2 + 1, games + 1))

    games = next(games for games in range(1, 200, 2) if wins_match(games) >= 0.9)
    expect(answer, games, {"luck-3-short": games - 2, "luck-3-wins": games // 2 + 1})


EXERCISES: dict[str, Exercise] = {
    "graph-1": next_counts,
    "graph-2": squares_reached,
    "graph-3": shortest_way,
    "safety-1": chance_by_faces,
    "safety-2": safest_square,
    "safety-3": danger_of_a_double,
    "fairness-1": first_players_interval,
    "fairness-2": a_short_game,
    "fairness-3": games_needed,
    "markov-1": staying_put,
    "markov-2": home_in_eight,
    "markov-3": nine_times_in_ten,
    "strategy-1": always_hits,
    "strategy-2": mean_length_of_wins,
    "strategy-3": beats_greedy,
    "law-1": safe_lanes,
    "luck-1": chance_of_good_luck,
    "luck-2": worst_choice,
    "luck-3": length_of_a_match,
}
