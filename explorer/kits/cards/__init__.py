"""Decks of 52 cards and two jokers: hands, a stock, and discards that refill it."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping
from copy import copy
from fractions import Fraction
from math import comb
from pathlib import Path
from random import Random
from typing import Any, Self

from explorer.engine import words
from explorer.engine.errors import InvalidInput, within
from explorer.engine.kit import Chance, Draw, Kit
from explorer.engine.moves import Using
from explorer.engine.table import Table

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "joker")
RANK_WORDS = {"ace": "A", "as": "A", "1": "A", "jack": "J", "valet": "J", "v": "J"}
RANK_WORDS |= {"queen": "Q", "dame": "Q", "d": "Q", "king": "K", "roi": "K", "r": "K"}
DRAW, PLAY, REFILL = "draw", "play", "refill"


def rank(value: object) -> str:
    return words.one_of(value, RANKS, RANK_WORDS)


def take(pile: list[str], chance: Chance) -> str:
    n = int(chance() * len(pile))
    pile[n], pile[-1] = pile[-1], pile[n]
    return pile.pop()


class CardTable(Table):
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

    def copy(self) -> Self:
        twin = Table.copy(self)
        twin.hands, twin.stock, twin.discards = [hand[:] for hand in self.hands], self.stock[:], self.discards[:]
        twin.idle, twin.stage, twin.card = self.idle[:], self.stage, self.card
        return twin


class Cards(Kit[CardTable]):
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

    def blank_table(self, where: list[int], turn: int) -> CardTable:
        table = CardTable(where, turn)
        table.hands, table.idle, table.card = [[] for _ in self.players], [0 for _ in self.players], ""
        return table

    def lay_out(self, table: CardTable, position: Mapping[str, Any]) -> None:
        turn = table.turn
        with within("hands"):
            for colour, hand in words.mapping(position.get("hands", {})).items():
                seat = words.seat(colour, self.players)
                most = self.full_hand if seat == turn else self.hand_size
                table.hands[seat] = list(map(rank, words.items(hand, most)))
        table.stage = DRAW if len(table.hands[turn]) < self.full_hand else PLAY
        if "card" in position and "hand" in position:
            raise InvalidInput("card-and-hand")
        for key in {"card", "hand"} & set(position):
            with within(key):
                written = [position[key]] if key == "card" else words.items(position[key], 30)
                table.hands[turn], table.stage = list(map(rank, written)), PLAY
        with within("stage"):
            table.stage = words.one_of(position.get("stage", table.stage), (DRAW, PLAY, REFILL))
        if table.stage == PLAY and not table.hands[turn]:
            raise InvalidInput("empty-hand").at(field="hand")
        with within("discards"):
            table.discards = list(map(rank, words.items(position.get("discards", []), 500)))
        with within("discards_in_a_row"):
            for colour, n in words.mapping(position.get("discards_in_a_row", {})).items():
                table.idle[words.seat(colour, self.players)] = words.whole(n, 0, 10**6)
        out = Counter(card for pile in (*table.hands, table.discards) for card in pile)
        for card in out - self.pack:
            cause = "many-cards" if self.pack[card] else "no-jokers"
            raise InvalidInput(cause, card=card, n=out[card], limit=self.pack[card]).at(field="hand")
        table.stock = list((self.pack - out).elements())

    def describe(self, table: CardTable) -> dict[str, Any]:
        hands = {colour: hand[:] for colour, hand in zip(self.players, table.hands, strict=True) if hand}
        found: dict[str, Any] = {"hands": hands, "discards": table.discards[:], "stage": table.stage}
        if table.stage == PLAY:
            found |= {"hand": hands.pop(self.players[table.turn], []), "stage": None}
        found["discards_in_a_row"] = {colour: n for colour, n in zip(self.players, table.idle, strict=True) if n}
        return {key: value for key, value in found.items() if value}

    def waiting(self, table: CardTable) -> bool:
        return table.stage != PLAY

    def drawing_after(self, table: CardTable) -> bool:
        return table.stage == REFILL

    def sample(self, table: CardTable, chance: Chance) -> str:
        if not (pile := table.stock or table.discards):
            raise InvalidInput("few-cards", n=self.pack.total())
        return pile[int(chance() * len(pile))]

    def receive(self, table: CardTable, value: object) -> str:
        try:
            card = rank(value)
        except InvalidInput as error:
            raise error.at(field="card") from None
        if table.stage == PLAY:
            table.stock.append(table.hands[table.turn].pop())
        self._refill(table)
        pile = table.stock if card in table.stock else table.discards
        if card not in pile:
            raise InvalidInput("all-in-hands" if self.pack[card] else "no-jokers", card=card)
        pile.remove(card)
        self._add(table, card)
        return card

    def get_ready(self, table: CardTable, chance: Chance) -> None:
        while table.stage != PLAY:
            if not table.stock:
                self._refill(table)
            self._add(table, take(table.stock, chance))

    def _refill(self, table: CardTable) -> None:
        if not table.stock:
            table.stock, table.discards = table.discards, []

    def _add(self, table: CardTable, card: str) -> None:
        hand = table.hands[table.turn]
        hand.append(card)
        if len(hand) >= self.full_hand:
            if table.stage == REFILL:
                self._next_player(table)
            else:
                table.stage = PLAY

    def _next_player(self, table: CardTable) -> None:
        table.turn = turn = (table.turn + 1) % len(self.players)
        table.stage = DRAW if len(table.hands[turn]) < self.full_hand else PLAY

    def read_using(self, value: object) -> str:
        return rank(value)

    def means(self, table: CardTable) -> list[Using]:
        return [table.card] if table.rest else list(dict.fromkeys(table.hands[table.turn]))

    def suppose(self, table: CardTable, using: Using) -> CardTable:
        table.hands[table.turn], table.stage = [str(using)], PLAY
        if table.card != using:
            table.card, table.moved, table.rest = "", -1, 0
        return table

    def give(self, table: CardTable, draw: object) -> CardTable:
        return self.suppose(table, rank(draw))

    def use(self, table: CardTable, using: Using) -> None:
        table.card, table.idle[table.turn] = str(using), 0

    def end_turn(self, table: CardTable, using: Using, again: bool = False) -> None:
        card = str(using)
        table.hands[table.turn].remove(card)
        table.discards.append(card)
        table.card, table.moved, table.rest = "", -1, 0
        table.turns += 1
        if table.winner < 0:
            if again:
                table.stage = DRAW
            elif self.draw_first:
                self._next_player(table)
            else:
                table.stage = REFILL

    def lose_turn(self, table: CardTable, discard: Using | None, again: bool = False) -> None:
        if not isinstance(discard, str) or discard not in table.hands[table.turn]:
            raise InvalidInput("discard")
        table.idle[table.turn] += 1
        self.end_turn(table, discard, again)

    def unseen(self, table: CardTable, seat: int) -> Counter[str]:
        """The cards that are neither in this player's hand nor face up among the discards."""
        return self.pack - Counter(table.hands[seat] + table.discards)

    def next_pile(self, table: CardTable) -> Counter[str]:
        """What the next card may be: one of the unseen, or of the discards when they are about to be shuffled."""
        return self.unseen(table, table.turn) if table.stock else Counter(table.discards)

    def draws(self, table: CardTable) -> dict[Draw, Fraction]:
        pile = self.next_pile(table)
        return {card: Fraction(pile[card], pile.total() or 1) for card in RANKS}

    def chances_to_hold(self, table: CardTable) -> Callable[[Collection[Draw]], Fraction]:
        """With the cards in hand, and the one still to be drawn this turn, if any."""
        hand, drawn = set(table.hand), super().chances_to_hold(table)
        return lambda cards: (
            Fraction(1) if hand.intersection(cards) else drawn(cards) if table.stage == DRAW else Fraction()
        )

    def chances_of_opponent(self, table: CardTable) -> Callable[[Collection[Draw]], Fraction]:
        """With a full hand of unseen cards."""
        unseen = self.unseen(table, table.turn)
        total = unseen.total()
        size = min(self.full_hand, total)
        return lambda cards: 1 - Fraction(comb(total - sum(unseen[str(c)] for c in cards), size), comb(total, size))

    def shuffled(self, table: CardTable, seat: int, chance: Chance) -> CardTable:
        twin = table.copy()
        twin.stock = list(self.unseen(table, seat).elements())
        for other, hand in enumerate(table.hands):
            if other != seat:
                twin.hands[other] = [take(twin.stock, chance) for _ in hand]
        return twin
