"""Stored fields. A trait that the browser keeps says so where it is declared, with the name that it is kept under.

Those names are the stored format: never change one. Work that was stored before a field was added keeps its default.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from traitlets import TraitType

from explorer.ui.model import Model

Trait = TypeVar("Trait", bound=TraitType[Any, Any])
KeyOf = Callable[[Any], str]
"""Gives the key of a large value: a game, rules, a board, a level or a lesson."""
ValueOf = Callable[[str], Any]


@dataclass(frozen=True)
class Codec:
    """How a value is written as JSON data, and read back. None is stored as it is."""

    encode: Callable[[Any, KeyOf], object]
    decode: Callable[[Any, ValueOf], object]

    def write(self, value: object, key_of: KeyOf) -> object:
        return None if value is None else self.encode(value, key_of)

    def read(self, data: object, value_of: ValueOf) -> Any:
        return None if data is None else self.decode(data, value_of)


def simple(encode: Callable[[Any], object], decode: Callable[[Any], object]) -> Codec:
    """For a value that holds no large one."""
    return Codec(lambda value, _: encode(value), lambda data, _: decode(data))


def many(item: Codec, container: Callable[[Iterable[Any]], object] = tuple) -> Codec:
    return Codec(
        lambda values, key_of: [item.write(value, key_of) for value in values],
        lambda data, value_of: container(item.read(one, value_of) for one in data),
    )


def row(*items: Codec) -> Codec:
    """A tuple with a codec for each of its places."""
    return Codec(
        lambda values, key_of: [item.write(value, key_of) for item, value in zip(items, values, strict=True)],
        lambda data, value_of: tuple(item.read(one, value_of) for item, one in zip(items, data, strict=True)),
    )


def _tuples(data: object) -> object:
    return tuple(map(_tuples, data)) if isinstance(data, list) else data


PLAIN = simple(lambda value: value, lambda data: data)  # text, numbers, and lists and dicts of them
TUPLE = simple(lambda value: value, _tuples)  # at any depth
SET = simple(sorted, frozenset)
SHARED = Codec(lambda value, key_of: key_of(value), lambda key, value_of: value_of(key))  # a large value


def stored(name: str, trait: Trait, codec: Codec = PLAIN) -> Trait:
    return trait.tag(stored_as=name, codec=codec)


def write_fields(model: Model, key_of: KeyOf) -> dict[str, object]:
    return {
        trait.metadata["stored_as"]: trait.metadata["codec"].write(getattr(model, name), key_of)
        for name, trait in model.traits().items()
        if "stored_as" in trait.metadata
    }


def read_fields(model: Model, data: Mapping[str, object], value_of: ValueOf) -> None:
    """A field that the model lacks is passed over."""
    found = {
        name: trait.metadata["codec"].read(data[trait.metadata["stored_as"]], value_of)
        for name, trait in model.traits().items()
        if trait.metadata.get("stored_as") in data
    }
    model.resume(found)
