"""Models: traits to observe, one call to their watchers after each whole change, and the last action's error."""

import time
import traceback
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping
from concurrent.futures import Executor
from contextlib import closing, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from traitlets import Bool, HasTraits, TraitType

from explorer.draw import Scene, scene_of
from explorer.engine import Game, InvalidInput
from explorer.engine.moves import IllegalMove

T = TypeVar("T")
S = TypeVar("S")
M = TypeVar("M", bound="Model")
Watcher = Callable[[], object]

# Each thread has its own, so that users who share a process never wait for each other's changes.
_due: ContextVar[dict[Watcher, None] | None] = ContextVar("due", default=None)


@contextmanager
def batched() -> Iterator[None]:
    """Make several changes as one: watchers are called at the end, and so never see half of it.

    Each click and each message is answered within one, so a model's own methods need not ask for it.
    """
    if _due.get() is not None:
        yield
        return
    due: dict[Watcher, None] = {}
    outside = _due.set(due)
    try:
        yield
    finally:
        try:
            while due:
                watcher = next(iter(due))
                del due[watcher]
                watcher()
        finally:
            _due.reset(outside)


def after_batch(action: Watcher) -> None:
    """Do this when the watchers that are now due have been called."""
    with batched():
        due = _due.get()
        assert due is not None
        due.pop(action, None)
        due[action] = None


class Value(TraitType[T, T]):
    """A trait of any type. Change it by assignment: a list that is changed in place tells nobody."""

    default_value = None
    allow_none = True


@dataclass(frozen=True)
class Removal:
    """Something was removed. It can be brought back for as long as that would undo nothing else."""

    undo: Callable[[], object]
    possible: Callable[[], bool]


class Model(HasTraits):
    """Observe one trait with `observe`, or the model and all its parts with `watch`."""

    def __init__(self) -> None:
        super().__init__()
        self._watchers: list[Watcher] = []
        self._owners: list[Model] = []
        self.observe(lambda _: self.touch())

    def watch(self, watcher: Watcher, first: bool = False) -> None:
        self._watchers.insert(0 if first else len(self._watchers), watcher)

    def unwatch(self, watcher: Watcher) -> None:
        self._watchers.remove(watcher)
        (_due.get() or {}).pop(watcher, None)

    def own(self, part: M) -> M:
        """From now on, a change to `part` is a change to this model too."""
        part._owners.append(self)
        return part

    @batched()
    def resume(self, traits: Mapping[str, object]) -> None:
        """Set these stored values. A model that works anything out from its traits does so again here."""
        with self.hold_trait_notifications():
            for name, value in traits.items():
                self.set_trait(name, value)

    @contextmanager
    def undoable(self, *work: str) -> Iterator[None]:
        """For a change that discards the traits named: the workspace offers to undo it until one changes again."""
        with batched():
            before = self.trait_values()
            yield
            changed = {name: before[name] for name, value in self.trait_values().items() if value != before[name]}
            left = [getattr(self, name) for name in work]
            if changed.keys() & set(work):
                undo = partial(self.resume, changed)
                self.announce(Removal(undo, lambda: left == [getattr(self, name) for name in work]))

    def announce(self, news: object) -> None:
        """Tell the workspace of something that has just happened, before any of it is shown."""
        for owner in self._owners:
            owner.announce(news)

    @batched()
    def touch(self) -> None:
        """Report a change. A trait does so by itself."""
        due = _due.get()
        assert due is not None
        due.update(dict.fromkeys(self._watchers))
        for owner in self._owners:
            owner.touch()

    def bind(self, trait: TraitType[T, S]) -> tuple[T, Callable[[T], None]]:
        """A trait's value and the function that sets it, as a form's field takes them."""
        assert trait.name
        return trait.__get__(self, type(self)), partial(self.set_trait, trait.name)

    def setting(self, trait: TraitType[T, S], value: S) -> "Call":
        """The action, for a button, of giving a trait this value."""
        return Call(self.set_trait, (trait.name, value), {})

    def moment(self) -> object:
        """What a click is aimed at. One that was made before this changed is dropped."""
        return None


class BoardModel(Model):
    """A model that a board can show."""

    def scene(self, lang: str) -> Scene:
        raise NotImplementedError

    def click(self, square: str) -> None:
        pass

    def hover(self, square: str | None) -> None:
        pass


class StaticBoard(BoardModel):
    def __init__(self, game: Game, on_click: Callable[[], object] | None = None) -> None:
        super().__init__()
        self.game, self.on_click = game, on_click

    def scene(self, lang: str) -> Scene:
        return scene_of(self.game, lang, ())

    def click(self, square: str) -> None:
        if self.on_click:
            self.on_click()


MOST_FAILURES = 10


class Notices(Model):
    """The last error to show to the user, and the tracebacks of unexpected ones."""

    error = Value[Exception | None](None)
    failures = Value[tuple[str, ...]](())  # the tracebacks of errors that are ours and not the user's

    @contextmanager
    def catching(self) -> Iterator[None]:
        try:
            yield
        except (InvalidInput, IllegalMove) as error:
            self.error = error
        except Exception as error:
            with batched():
                self.error, self.failures = error, (*self.failures, traceback.format_exc())[-MOST_FAILURES:]

    @contextmanager
    def acting(self) -> Iterator[None]:
        """Something that the user asked for: one change, which puts the last error away."""
        with self.catching(), batched():
            yield
            self.error = None


# Stored fields. A trait that the browser keeps says so where it is declared, with the name that it is kept under.
#
# Those names are the stored format: never change one. Work that was stored before a field was added keeps its default.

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


@dataclass(frozen=True)
class Call:
    """Unlike a lambda or a partial, it equals the same call made at the next repaint."""

    function: Callable[..., object]
    arguments: tuple[object, ...]
    keywords: dict[str, object]

    def __call__(self) -> object:
        return self.function(*self.arguments, **self.keywords)


Steps = Generator[float | None, None, None]
AT_ONCE = 0.3  # seconds: work that takes no longer is done before the page is drawn
SLICE = 0.08  # seconds of work between two repaints


class Scheduler:
    """Decides when jobs may run. This one is for a single user; a server with many users replaces it."""

    workers: int | None = None  # how many processes a simulation takes; by default, one for each core

    def pool(self) -> Executor | None:
        """Where simulations run; by default, in processes of their own."""
        return None

    def first_steps(self) -> Generator[None, None, None]:
        return self.steps(AT_ONCE)

    def steps(self, seconds: float) -> Generator[None, None, None]:
        """Yields whenever a job may take a step."""
        until = time.perf_counter() + seconds
        while time.perf_counter() < until:
            yield


scheduler: ContextVar[Scheduler] = ContextVar("scheduler", default=Scheduler())  # noqa: B039 (it has no state)


class Job(Model):
    """One model's long work. Starting it again stops what it was doing."""

    running = Bool(False)
    done = Value[float | None](None)  # what part, if the work can tell

    def __init__(self) -> None:
        super().__init__()
        self._steps: Steps | None = None

    @batched()
    def start(self, steps: Steps) -> None:
        self.stop()
        self._steps, self.running, self.done = steps, True, None

    @batched()
    def begin(self, steps: Steps) -> None:
        """For work that is usually quick."""
        self.start(steps)
        self._take(scheduler.get().first_steps())

    def stop(self) -> None:
        if self._steps:
            self._steps.close()
        self._steps, self.running = None, False

    def work(self, seconds: float) -> None:
        self._take(scheduler.get().steps(seconds))

    @batched()
    def _take(self, allowed: Generator[None, None, None]) -> None:
        self.touch()
        try:
            done = self.done
            with closing(allowed):
                for _ in allowed:
                    if not self._steps:
                        break
                    done = next(self._steps)
            self.done = done
        except StopIteration:
            self.stop()
        except Exception:
            self.stop()
            raise


class Jobs:
    """All of one user's jobs. The page's timer steps them."""

    def __init__(self) -> None:
        self._jobs: list[Job] = []

    def new(self) -> Job:
        self._jobs.append(Job())
        return self._jobs[-1]

    def running(self) -> list[Job]:
        return [job for job in self._jobs if job.running]

    def work(self) -> None:
        running = self.running()
        for job in running:
            job.work(SLICE / len(running))

    def stop(self) -> None:
        for job in self.running():
            job.stop()
