"""The fields of a stored record: how each kind of value is written as JSON data, and read back."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from traitlets import TraitType

from explorer.analysis.results import Results
from explorer.analysis.simulation import Simulation
from explorer.app.keep.shared import SharedReader, SharedWriter, goal_data, read_goal
from explorer.app.lab.lab import Variant
from explorer.app.page_id import PageId
from explorer.app.play.session import SeatChoices
from explorer.classroom.teacher.class_copies import ClassCopy
from explorer.files import positions
from explorer.ui.model import Model


@dataclass(frozen=True)
class Codec:
    """Neither function is given None, which is stored as it is."""

    encode: Callable[[Any, SharedWriter], object]
    decode: Callable[[Any, SharedReader], object]

    def write(self, value: object, shared: SharedWriter) -> object:
        return None if value is None else self.encode(value, shared)

    def read(self, data: object, shared: SharedReader) -> Any:
        return None if data is None else self.decode(data, shared)


def simple(encode: Callable[[Any], object], decode: Callable[[Any], object]) -> Codec:
    """For a value that holds no game, rules, board, level or lesson."""
    return Codec(lambda value, _: encode(value), lambda data, _: decode(data))


def many(item: Codec, container: Callable[[Iterable[Any]], object] = tuple) -> Codec:
    return Codec(
        lambda values, shared: [item.write(value, shared) for value in values],
        lambda data, shared: container(item.read(one, shared) for one in data),
    )


def row(*items: Codec) -> Codec:
    """A tuple with a codec for each of its places."""
    return Codec(
        lambda values, shared: [item.write(value, shared) for item, value in zip(items, values, strict=True)],
        lambda data, shared: tuple(item.read(one, shared) for item, one in zip(items, data, strict=True)),
    )


def by_game(item: Codec) -> Codec:
    """A dict whose keys are games."""
    pairs = many(row(SHARED, item), dict)
    return Codec(lambda values, shared: pairs.write(values.items(), shared), pairs.decode)


def _tuples(data: object) -> object:
    return tuple(map(_tuples, data)) if isinstance(data, list) else data


def _simulation_data(simulation: Simulation, shared: SharedWriter) -> object:
    setup, results = simulation.setup, simulation.results
    return {
        "rules": shared.key(simulation.rules),
        "games": simulation.games,
        "seed": setup.seed,
        "strategies": setup.strategies,
        "alternate": setup.alternate,
        "max_turns": setup.max_turns,
        "played": results.games,
        "turns": results.turns,
        "unfinished": results.unfinished,
        "first_player_wins": results.first_player_wins,
        "wins": results.wins,
        "strategy_wins": results.strategy_wins,
        "lengths": results.lengths,
    }


def _read_simulation(data: dict[str, Any], shared: SharedReader) -> Simulation:
    game = positions.new_game(shared.value(data["rules"]))
    simulation = Simulation(game, data["games"], data["seed"], data["strategies"], data["alternate"], data["max_turns"])
    totals = data["played"], data["turns"], data["unfinished"], data["first_player_wins"]
    lengths = Counter({int(turns): games for turns, games in data["lengths"].items()})
    simulation.results = Results(*totals, Counter(data["wins"]), Counter(data["strategy_wins"]), lengths)
    return simulation


PLAIN = simple(lambda value: value, lambda data: data)  # text, numbers, and lists and dicts of them
TUPLE = simple(lambda value: value, _tuples)  # at any depth
SET = simple(sorted, frozenset)
PAGE = simple(str, PageId)
GOAL = simple(goal_data, read_goal)
SEAT_CHOICES = simple(
    lambda choices: {"seats": choices.seats, "open_hands": choices.open_hands},
    lambda data: SeatChoices(data["seats"], data["open_hands"]),
)
CLASS_COPY = simple(list, lambda data: ClassCopy(*data))
SHARED = Codec(lambda value, shared: shared.key(value), lambda key, shared: shared.value(key))
LINE = Codec(lambda line, shared: shared.key(line[-1]), lambda key, shared: shared.value(key).history())
SIMULATION = Codec(_simulation_data, _read_simulation)
VARIANT = Codec(
    lambda one, shared: {"option": one.option, "preset": one.preset, "board": SHARED.write(one.board_spec, shared)},
    lambda data, shared: Variant(data["option"], data["preset"], SHARED.read(data["board"], shared)),
)


@dataclass(frozen=True)
class Field:
    trait: TraitType[Any, Any]
    codec: Codec = PLAIN


Fields = Mapping[str, Field]  # by their stored names


def write_fields(fields: Fields, model: Model, shared: SharedWriter) -> dict[str, object]:
    return {name: field.codec.write(getattr(model, str(field.trait.name)), shared) for name, field in fields.items()}


def read_fields(fields: Fields, data: Mapping[str, object], shared: SharedReader) -> dict[str, Any]:
    """Values by their traits' names. A field that the data lacks is left out, and one that we lack is passed over."""
    known = (name for name in fields if name in data)
    return {str(fields[name].trait.name): fields[name].codec.read(data[name], shared) for name in known}
