from explorer import expected_turns, sniggle

turns = {}


def gain(game, change):
    if change.colour not in turns:
        turns[change.colour] = expected_turns(sniggle(board=game.graph, players=game.players, turn=change.colour))
    return turns[change.colour][change.source] - turns[change.colour][change.target]


def strategy(game):
    def worth(move):
        hits = [gain(game, hit) if hit.colour == game.turn else -gain(game, hit) for hit in move.hits]
        return gain(game, move) + sum(hits)

    return max(game.moves(), key=worth)
