"""Hands, stock and discards (P2, P3, P5), and the table that holds them."""

from collections import Counter
from collections.abc import Mapping
from typing import Any, Self

from explorer.engine import words
from explorer.engine.errors import InvalidInput, within
from explorer.engine.moves import Using
from explorer.engine.rules import Chance, Rules, Table
from explorer.games.pegs import cards

DRAW, PLAY, REFILL = "draw", "play", "refill"


class PegsTable(Table):
    __slots__ = ("card", "discards", "hands", "idle", "stage", "stock")
    hands: list[list[str]]
    stock: list[str]  # in no order: each draw picks at random, so no shuffle is ever stored
    discards: list[str]
    idle: list[int]  # for each seat, its discards in a row
    stage: str
    card: str  # the card being split

    def copy(self) -> Self:
        twin = Table.copy(self)
        twin.hands, twin.stock, twin.discards = [hand[:] for hand in self.hands], self.stock[:], self.discards[:]
        twin.idle, twin.stage, twin.card = self.idle[:], self.stage, self.card
        return twin


def take(pile: list[str], chance: Chance) -> str:
    n = int(chance() * len(pile))
    pile[n], pile[-1] = pile[-1], pile[n]
    return pile.pop()


class Dealing(Rules[PegsTable]):
    """The half of the rules that knows the cards and nothing of the marbles."""

    POSITION_KEYS = ("card", "hand", "hands", "discards", "stage", "discards_in_a_row")

    def open_decks(self) -> None:
        self.decks: int = self.options["decks"] or cards.usual_decks(len(self.players))
        self.pack = cards.pack(self.decks)
        self.hand_size: int = self.options["hand_size"]
        self.draw_first: bool = self.options["draw"] == "before"
        self.full_hand = self.hand_size + self.draw_first
        if self.pack.total() <= len(self.players) * self.hand_size + 1:
            raise InvalidInput("few-cards", n=self.pack.total()).at(field="decks")

    def deal(self, chance: Chance) -> dict[str, Any]:
        stock = list(self.pack.elements())
        return {"hands": {colour: [take(stock, chance) for _ in range(self.hand_size)] for colour in self.players}}

    def set_table(self, where: list[int], turn: int, position: Mapping[str, Any]) -> PegsTable:
        table = PegsTable(where, turn)
        table.hands, table.idle = [[] for _ in self.players], [0 for _ in self.players]
        table.card, table.winner = "", self.winner(table)
        with within("hands"):
            for colour, hand in words.mapping(position.get("hands", {})).items():
                seat = self.seat_of(colour)
                most = self.full_hand if seat == turn else self.hand_size
                table.hands[seat] = list(map(cards.rank, words.items(hand, most)))
        table.stage = DRAW if len(table.hands[turn]) < self.full_hand else PLAY
        if "card" in position and "hand" in position:
            raise InvalidInput("card-and-hand")
        for key in {"card", "hand"} & set(position):
            with within(key):
                written = [position[key]] if key == "card" else words.items(position[key], 30)
                table.hands[turn], table.stage = list(map(cards.rank, written)), PLAY
        with within("stage"):
            table.stage = words.one_of(position.get("stage", table.stage), (DRAW, PLAY, REFILL))
        if table.stage == PLAY and not table.hands[turn]:
            raise InvalidInput("empty-hand").at(field="hand")
        with within("discards"):
            table.discards = list(map(cards.rank, words.items(position.get("discards", []), 500)))
        with within("discards_in_a_row"):
            for colour, n in words.mapping(position.get("discards_in_a_row", {})).items():
                table.idle[self.seat_of(colour)] = words.whole(n, 0, 10**6)
        out = Counter(card for pile in (*table.hands, table.discards) for card in pile)
        for card in out - self.pack:
            raise InvalidInput("many-cards", card=card, n=out[card], limit=self.pack[card]).at(field="hand")
        table.stock = list((self.pack - out).elements())
        return table

    def describe(self, table: PegsTable) -> dict[str, Any]:
        hands = {colour: hand[:] for colour, hand in zip(self.players, table.hands, strict=True) if hand}
        found: dict[str, Any] = {"hands": hands, "discards": table.discards[:], "stage": table.stage}
        if table.stage == PLAY:
            found |= {"hand": hands.pop(self.players[table.turn], []), "stage": None}
        found["discards_in_a_row"] = {colour: n for colour, n in zip(self.players, table.idle, strict=True) if n}
        return {key: value for key, value in found.items() if value}

    def waiting(self, table: PegsTable) -> bool:
        return table.stage != PLAY

    def drawing_after(self, table: PegsTable) -> bool:
        return table.stage == REFILL

    def sample(self, table: PegsTable, chance: Chance) -> str:
        if not (pile := table.stock or table.discards):
            raise InvalidInput("few-cards", n=self.pack.total())
        return pile[int(chance() * len(pile))]

    def receive(self, table: PegsTable, value: object) -> str:
        with within("card"):
            card = cards.rank(value)
        hand = table.hands[table.turn]
        if table.stage == PLAY:
            table.stock.append(hand.pop())
        self.refill(table)
        if card not in table.stock + table.discards:
            raise InvalidInput("all-in-hands", card=card)
        (table.stock if card in table.stock else table.discards).remove(card)
        self._add(table, card)
        return card

    def refill(self, table: PegsTable) -> None:
        """P5."""
        if not table.stock:
            table.stock, table.discards = table.discards, []

    def get_ready(self, table: PegsTable, chance: Chance) -> None:
        while table.stage != PLAY:
            if not table.stock:
                self.refill(table)
            self._add(table, take(table.stock, chance))

    def _add(self, table: PegsTable, card: str) -> None:
        hand = table.hands[table.turn]
        hand.append(card)
        if len(hand) >= self.full_hand:
            if table.stage == REFILL:
                self._next_player(table)
            else:
                table.stage = PLAY

    def suppose(self, table: PegsTable, using: Using) -> PegsTable:
        table.hands[table.turn], table.stage = [str(using)], PLAY
        return table

    def spend(self, table: PegsTable, card: str) -> None:
        """Lay the card down and end the turn."""
        table.hands[table.turn].remove(card)
        table.discards.append(card)
        table.card, table.moved, table.rest = "", -1, 0
        table.turns += 1
        if table.winner < 0:
            if self.draw_first:
                self._next_player(table)
            else:
                table.stage = REFILL

    def _next_player(self, table: PegsTable) -> None:
        table.turn = turn = (table.turn + 1) % len(self.players)
        table.stage = DRAW if len(table.hands[turn]) < self.full_hand else PLAY

    def skip(self, table: PegsTable, using: Using | None) -> None:
        if not isinstance(using, str) or using not in table.hands[table.turn]:
            raise InvalidInput("discard")
        table.idle[table.turn] += 1
        self.spend(table, using)

    def read_using(self, value: object) -> str:
        return cards.rank(value)

    def means(self, table: PegsTable) -> list[Using]:
        return [table.card] if table.rest else list(dict.fromkeys(table.hands[table.turn]))

    def unseen(self, table: PegsTable, seat: int) -> Counter[str]:
        """The cards that are neither in this player's hand nor face up among the discards."""
        return self.pack - Counter(table.hands[seat] + table.discards)

    def shuffled(self, table: PegsTable, seat: int, chance: Chance) -> PegsTable:
        twin = table.copy()
        twin.stock = list(self.unseen(table, seat).elements())
        for other, hand in enumerate(table.hands):
            if other != seat:
                twin.hands[other] = [take(twin.stock, chance) for _ in hand]
        return twin
