"""Decks of 52 cards and two jokers: hands, a stock, and discards that refill it."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping
from copy import copy
from fractions import Fraction
from math import comb
from pathlib import Path
from random import Random
from typing import Any, Self

from explorer.engine import DieOrCard, Draw, InvalidInput, State, parsing, within
from explorer.engine.kit import Chance, Kit

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "joker")
RANK_WORDS = {"ace": "A", "as": "A", "1": "A", "jack": "J", "valet": "J", "v": "J"}
RANK_WORDS |= {"queen": "Q", "dame": "Q", "d": "Q", "king": "K", "roi": "K", "r": "K"}
DRAW, PLAY, REFILL = "draw", "play", "refill"


def rank(value: object) -> str:
    return parsing.one_of(value, RANKS, RANK_WORDS)


def take(pile: list[str], chance: Chance) -> str:
    n = int(chance() * len(pile))
    pile[n], pile[-1] = pile[-1], pile[n]
    return pile.pop()


class CardState(State):
    """A State with hands, a stock and discards."""

    __slots__ = ("card", "discards", "hands", "idle", "stage", "stock")
    hands: list[list[str]]
    stock: list[str]  # in no order: each draw picks at random, so no shuffle is ever stored
    discards: list[str]
    idle: list[int]  # for each seat, its discards in a row
    stage: str
    card: str  # the card being split

    @property
    def hand(self) -> tuple[str, ...]:
        return tuple(self.hands[self.turn])

    @property
    def discards_in_a_row(self) -> int:
        return self.idle[self.turn]

    def refill(self) -> None:
        if not self.stock:
            self.stock, self.discards = self.discards, []

    def copy(self) -> Self:
        twin = State.copy(self)
        twin.hands, twin.stock, twin.discards = [hand[:] for hand in self.hands], self.stock[:], self.discards[:]
        twin.idle, twin.stage, twin.card = self.idle[:], self.stage, self.card
        return twin


class Cards(Kit[CardState]):
    """`decks` is a number, or a function of the number of players.

    A game's options `decks`, `jokers`, `hand_size` and `draw` ("before" or "after" playing) come first.
    """

    kind, thing, hands, faces = "cards", "card", True, RANKS
    words = Path(__file__).parent / "words"
    position_keys = ("card", "hand", "hands", "discards", "stage", "discards_in_a_row")
    players: tuple[str, ...] = ()
    decks: int
    pack: Counter[str]
    draw_first: bool
    full_hand: int

    def __init__(self, decks: int | Callable[[int], int] = 2, hand_size: int = 5) -> None:
        self.usual_decks, self.hand_size = decks, hand_size

    def seated(self, players: tuple[str, ...], options: Mapping[str, Any]) -> Self:
        kit = copy(self)
        usual = self.usual_decks if isinstance(self.usual_decks, int) else self.usual_decks(len(players))
        kit.players, kit.decks = players, options.get("decks") or usual
        kit.pack = Counter({card: kit.decks * (options.get("jokers", 2) if card == "joker" else 4) for card in RANKS})
        kit.hand_size = options.get("hand_size", self.hand_size)
        kit.draw_first = options.get("draw", "before") == "before"
        kit.full_hand = kit.hand_size + kit.draw_first
        if kit.pack.total() <= len(players) * kit.hand_size + 1:
            raise InvalidInput("few-cards", n=kit.pack.total()).at(field="decks")
        return kit

    def deal(self, chance: Chance) -> dict[str, Any]:
        stock = list(self.pack.elements())
        return {"hands": {colour: [take(stock, chance) for _ in range(self.hand_size)] for colour in self.players}}

    def something_to_play(self, rng: Random) -> dict[str, Any]:
        return {"card": rng.choice([card for card in RANKS if self.pack[card]])}

    def blank_state(self, where: list[int], turn: int) -> CardState:
        state = CardState(where, turn)
        state.hands, state.idle, state.card = [[] for _ in self.players], [0 for _ in self.players], ""
        return state

    def lay_out(self, state: CardState, position: Mapping[str, Any]) -> None:
        turn = state.turn
        with within("hands"):
            for colour, hand in parsing.mapping(position.get("hands", {})).items():
                seat = parsing.seat(colour, self.players)
                most = self.full_hand if seat == turn else self.hand_size
                state.hands[seat] = list(map(rank, parsing.items(hand, most)))
        state.stage = DRAW if len(state.hands[turn]) < self.full_hand else PLAY
        if "card" in position and "hand" in position:
            raise InvalidInput("card-and-hand")
        for key in {"card", "hand"} & set(position):
            with within(key):
                written = [position[key]] if key == "card" else parsing.items(position[key], 30)
                state.hands[turn], state.stage = list(map(rank, written)), PLAY
        with within("stage"):
            state.stage = parsing.one_of(position.get("stage", state.stage), (DRAW, PLAY, REFILL))
        if state.stage == PLAY and not state.hands[turn]:
            raise InvalidInput("empty-hand").at(field="hand")
        with within("discards"):
            state.discards = list(map(rank, parsing.items(position.get("discards", []), 500)))
        with within("discards_in_a_row"):
            for colour, n in parsing.mapping(position.get("discards_in_a_row", {})).items():
                state.idle[parsing.seat(colour, self.players)] = parsing.whole(n, 0, 10**6)
        out = Counter(card for pile in (*state.hands, state.discards) for card in pile)
        for card in out - self.pack:
            cause = "many-cards" if self.pack[card] else "no-jokers"
            raise InvalidInput(cause, card=card, n=out[card], limit=self.pack[card]).at(field="hand")
        state.stock = list((self.pack - out).elements())

    def describe(self, state: CardState) -> dict[str, Any]:
        hands = {colour: hand[:] for colour, hand in zip(self.players, state.hands, strict=True) if hand}
        found: dict[str, Any] = {"hands": hands, "discards": state.discards[:], "stage": state.stage}
        if state.stage == PLAY:
            found |= {"hand": hands.pop(self.players[state.turn], []), "stage": None}
        found["discards_in_a_row"] = {colour: n for colour, n in zip(self.players, state.idle, strict=True) if n}
        return {key: value for key, value in found.items() if value}

    def waiting(self, state: CardState) -> bool:
        return state.stage != PLAY

    def drawing_after(self, state: CardState) -> bool:
        return state.stage == REFILL

    def sample(self, state: CardState, chance: Chance) -> str:
        if not (pile := state.stock or state.discards):
            raise InvalidInput("few-cards", n=self.pack.total())
        return pile[int(chance() * len(pile))]

    def receive(self, state: CardState, value: object) -> str:
        try:
            card = rank(value)
        except InvalidInput as error:
            raise error.at(field="card") from None
        if state.stage == PLAY:
            state.stock.append(state.hands[state.turn].pop())
        state.refill()
        pile = state.stock if card in state.stock else state.discards
        if card not in pile:
            raise InvalidInput("all-in-hands" if self.pack[card] else "no-jokers", card=card)
        pile.remove(card)
        self._add(state, card)
        return card

    def get_ready(self, state: CardState, chance: Chance) -> None:
        while state.stage != PLAY:
            state.refill()
            self._add(state, take(state.stock, chance))

    def _add(self, state: CardState, card: str) -> None:
        hand = state.hands[state.turn]
        hand.append(card)
        if len(hand) >= self.full_hand:
            if state.stage == REFILL:
                self._next_player(state)
            else:
                state.stage = PLAY

    def _next_player(self, state: CardState) -> None:
        state.turn = turn = (state.turn + 1) % len(self.players)
        state.stage = DRAW if len(state.hands[turn]) < self.full_hand else PLAY

    def read_using(self, value: object) -> str:
        return rank(value)

    def dice_or_cards(self, state: CardState) -> list[DieOrCard]:
        return [state.card] if state.rest else list(dict.fromkeys(state.hands[state.turn]))

    def suppose(self, state: CardState, using: DieOrCard) -> CardState:
        state.hands[state.turn], state.stage = [str(using)], PLAY
        if state.card != using:
            state.card, state.moved, state.rest = "", -1, 0
        return state

    def give(self, state: CardState, draw: object) -> CardState:
        return self.suppose(state, rank(draw))

    def use(self, state: CardState, using: DieOrCard) -> None:
        state.card, state.idle[state.turn] = str(using), 0

    def end_turn(self, state: CardState, using: DieOrCard, again: bool = False) -> None:
        card = str(using)
        state.hands[state.turn].remove(card)
        state.discards.append(card)
        state.card, state.moved, state.rest = "", -1, 0
        state.turns += 1
        if state.winner < 0:
            if again:
                state.stage = DRAW
            elif self.draw_first:
                self._next_player(state)
            else:
                state.stage = REFILL

    def lose_turn(self, state: CardState, discard: DieOrCard | None, again: bool = False) -> None:
        if not isinstance(discard, str) or discard not in state.hands[state.turn]:
            raise InvalidInput("discard")
        state.idle[state.turn] += 1
        self.end_turn(state, discard, again)

    def unseen(self, state: CardState, seat: int) -> Counter[str]:
        """The cards that are neither in this player's hand nor face up among the discards."""
        return self.pack - Counter(state.hands[seat] + state.discards)

    def next_pile(self, state: CardState) -> Counter[str]:
        """What the next card may be: one of the unseen, or of the discards when they are about to be shuffled."""
        return self.unseen(state, state.turn) if state.stock else Counter(state.discards)

    def draws(self, state: CardState) -> dict[Draw, Fraction]:
        pile = self.next_pile(state)
        return {card: Fraction(pile[card], pile.total() or 1) for card in RANKS}

    def chances_to_hold(self, state: CardState) -> Callable[[Collection[Draw]], Fraction]:
        """With the cards in hand, and the one still to be drawn this turn, if any."""
        hand, drawn = set(state.hand), super().chances_to_hold(state)
        return lambda cards: (
            Fraction(1) if hand.intersection(cards) else drawn(cards) if state.stage == DRAW else Fraction()
        )

    def chances_of_opponent(self, state: CardState) -> Callable[[Collection[Draw]], Fraction]:
        """With a full hand of unseen cards."""
        unseen = self.unseen(state, state.turn)
        total = unseen.total()
        size = min(self.full_hand, total)
        return lambda cards: 1 - Fraction(comb(total - sum(unseen[str(c)] for c in cards), size), comb(total, size))

    def shuffled(self, state: CardState, seat: int, chance: Chance) -> CardState:
        twin = state.copy()
        split = [state.card] if state.rest and seat != state.turn else []  # a half-played card lies face up
        twin.stock = list((self.unseen(state, seat) - Counter(split)).elements())
        for other, hand in enumerate(state.hands):
            if other != seat:
                kept = split if other == state.turn else []
                twin.hands[other] = kept + [take(twin.stock, chance) for _ in hand[len(kept) :]]
        return twin
