"""Answers to the questions of `moves` and `odds`, as JSON data and in words."""

from typing import Any

from explorer.analysis import exact
from explorer.draw import game_log
from explorer.engine.errors import InvalidInput
from explorer.engine.game import Game
from explorer.text import listed, percent, say


def require_chance(game: Game) -> None:
    if game.waiting:
        raise InvalidInput("no-chance").at(field=game.rules.kit.position_keys[0])


def moves_data(game: Game, whole_hand: bool) -> dict[str, Any]:
    if whole_hand:
        return {"playable": list(dict.fromkeys(move.using for move in game.moves())), "may_discard": game.may_skip}
    return {"outcomes": [{"pieces": pieces} for pieces in game.outcomes()]}


def moves_told(game: Game, whole_hand: bool, lang: str) -> str:
    if game.winners:
        return game_log.winners(game, lang)
    if whole_hand:
        cards = [say("card-name", lang, rank=card) for card in moves_data(game, True)["playable"]]
        return say("answer-hand", lang, cards=listed(cards, lang), n=len(cards), discard=int(game.may_skip))
    turns: dict[object, str] = {}
    for steps, after in game.rules.whole_turns(game.state):
        if (key := game.rules.key(after)) not in turns:
            turns[key] = " ".join(game.after(*steps[:n]).move(step).say(lang) for n, step in enumerate(steps))
    return "\n  ".join([say("answer-outcomes", lang, colour=game.turn, n=len(turns)), *turns.values()])


def odds_data(game: Game) -> dict[str, Any]:
    odds = exact.odds(game)
    return {
        "lost_turn": str(odds.lost_turn),
        "threats": {square: str(chance) for square, chance in odds.threats.items()},
    }


def odds_told(game: Game, lang: str) -> str:
    odds = exact.odds(game)
    lines = [say(f"lost-{game.name}", lang, chance=str(odds.lost_turn)), say("pieces-reach", lang)]
    for square, chance in odds.threats.items():
        lines.append("  " + say("labelled", lang, label=square, value=f"{chance} ({percent(float(chance), lang)})"))
    return "\n".join([*lines, say(f"assumes-reach-{game.name}", lang)])
