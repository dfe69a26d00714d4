"""A game told in plain sentences."""

from collections import Counter
from collections.abc import Iterable, Mapping

from explorer.engine import Game
from explorer.engine.kit import highest
from explorer.files.records import Saved
from explorer.kits.cards import CardState
from explorer.text import capital, listed, say


def side_name(colours: Iterable[str], lang: str) -> str:
    return " + ".join(say(f"player-{colour}", lang) for colour in colours)


def name_of(colour: str, names: Mapping[str, str] | None, lang: str) -> str:
    return (names or {}).get(colour) or say(f"player-{colour}", lang)


def who_plays(saved: Saved, lang: str) -> str:
    """Each side's players, by name where they have one."""

    def player(colour: str) -> str:
        name = name_of(colour, saved.names, lang)
        return f"{name} ({say(f'seat-{saved.seats[colour]}', lang)})" if colour in saved.seats else name

    return ", ".join(" + ".join(map(player, side)) for side in saved.end.rules.sides)


def winners(game: Game, lang: str, names: Mapping[str, str] | None = None) -> str:
    won = [name_of(colour, names, lang) for colour in game.winners]
    return say("told-win", lang, names=listed(won, lang), n=len(won))


def summary(game: Game, names: Mapping[str, str], lang: str) -> str:
    """How long the game took, and how many opponents each player sent back."""
    rules, sent = game.rules, Counter[str]()
    for event in (moment.event for moment in game.history()):
        if event and event.kind == "move":
            side = rules.sides[rules.side[rules.seat_of(event.colour)]]
            sent[event.colour] += sum(hit.colour not in side for hit in event.value.sent_back)
    counts = [say("summary-sent", lang, name=name_of(c, names, lang), n=sent[c]) for c in game.players if sent[c]]
    return " ".join([say("summary-turns", lang, n=game.state.turns), *counts])


def before_draw(game: Game) -> Game:
    """The game before the cards that were just drawn, if any."""
    while game.previous and game.event and game.event.kind == "chance" and not game.roll:
        game = game.previous
    return game


def whose_turn(game: Game, lang: str) -> str:
    """With the roll or the hand; or who has won."""
    if game.winners:
        return winners(game, lang)
    turn = say("to-play", lang, colour=game.turn)
    held = listed([str(die) for die in game.roll], lang) or " ".join(say("card-face", lang, rank=c) for c in game.hand)
    return say("labelled", lang, label=turn, value=held) if held else turn


def opening(game: Game, lang: str) -> str:
    told = []
    for n, throws in enumerate(game.opening):
        each = ", ".join(f"{say(f'player-{colour}', lang)} {sum(dice)}" for colour, dice in throws.items())
        told.append(say("told-tie" if n else "told-opening", lang, throws=each))
    return " ".join([*told, say("told-starts", lang, colour=highest(game.opening[-1])[0])]) if told else ""


def last_event(game: Game, lang: str = "en", secret: bool = False, ids: bool = True) -> str:
    """What has just happened. With `secret`, a drawn card is not named. With `ids`, rules are cited by theirs."""
    before = game.previous
    if before is None or game.event is None:
        return opening(game, lang)
    kind, colour, value = game.event
    rules = game.rules
    facts = {"game": game.name, "colour": colour}

    def by(rule: str) -> dict[str, str]:
        return facts | {"rule": rule, "cited": f" ({rule})" if ids else ""}

    if kind == "chance" and game.roll:
        return say("told-throw", lang, dice=listed([str(die) for die in value], lang), **facts)
    if kind == "chance":
        refilled = before.waiting and isinstance(before.state, CardState) and not before.state.stock
        told = [say("told-reshuffle", lang, **by(rules.TURN_RULE))] if refilled else []
        return " ".join([*told, say("told-draw-hidden" if secret else "told-draw", lang, card=value, **facts)])
    if kind == "skip":
        told = [say("told-discard" if value else "told-lost", lang, card=value, **by(rules.PASS_RULE))]
    else:
        lays_card = before.hand and not before.state.rest
        told = [*([say("told-card", lang, card=value.using, **facts)] if lays_card else []), value.say(lang)]
    played = value.using if kind == "move" else None
    if game.winners:
        told.append(winners(game, lang))
    elif not game.state.rest and (again := rules.referee(before.state).plays_again(played)):
        told.append(say("told-again", lang, **by(again[0].id)))
    return " ".join(told)


def _was_replaced(moment: Game, later: Game | None) -> bool:
    """Whether this moment's throw or draw was then set by hand to another."""
    if not (moment.event and later and later.event) or moment.waiting:
        return False
    return moment.event.kind == later.event.kind == "chance" and moment.event.colour == later.event.colour


def last_turns(game: Game, lang: str = "en", count: int = 1, secret: bool = False, ids: bool = True) -> list[str]:
    """The latest turns, newest first, a paragraph each."""
    turns: dict[int, list[str]] = {}
    moment: Game | None = game
    later = None
    while moment is not None:
        number = moment.previous.state.turns if moment.previous else -1
        if number not in turns and len(turns) == count:
            break
        if not _was_replaced(moment, later):
            turns.setdefault(number, []).insert(0, last_event(moment, lang, secret, ids))
        moment, later = moment.previous, moment
    return [capital(" ".join(told)) for told in turns.values() if any(told)]
