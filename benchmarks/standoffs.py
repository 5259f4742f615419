"""`hard` against a rival who only waits: python -m benchmarks.standoffs [GAMES]

- Shut out: under `ascent`, the rival's pair waits in the final ring. The games ought to end.
  Gate 2 can be paid only within that pair's reach, so it also gives what that costs, as a review
  would state it.
- Ambush: under `original`, two Angels wait for its two Elites. It ought to keep out of reach.
"""

import random
import sys
from statistics import fmean

from transmuta import Game, make_bot
from transmuta.bots.match import interval
from transmuta.coach import review_game

SHUT_OUT = "eF3.t2,aF3.C.t3/aE17.C.t2,eE19.t2 2.sCY/0.pMY.oMY4 1,1,1,1,1,1 33.1 23:5"
AMBUSH = "aE7.t2,aE7.t2/eE22.t2,eE22.t2 2/2 1,1,1,1,1,1 120.1 roll"
ROUNDS = 20
# Reviews are slow, and an ambush has many turns to a game, so these take no more games than this.
FEW = 40


def wait(game: Game) -> None:
    """Player 1's decision: a step there and back, and no more until it is alone."""
    if game.state()["phase"] != "act" or game.state()["seats"][1]["out"]:
        game.play(make_bot("medium", 0).choose(game))
        return
    squares = {piece["id"]: piece["square"] for piece in game.state()["pieces"]}
    for move in game.legal_actions():
        home = squares.get(move.piece or "")
        if home and move.square and game.distance(home, move.square) == 1:
            game.play(move)
            game.play(f"move {move.piece} {home}")
            break
    game.play("end")


def against_a_waiter(position: str, rules: str, seed: int, name: str = "hard") -> list[Game]:
    """The game after each turn of that bot, as player 2, until its end or for ROUNDS."""
    game, dice = Game.from_position(position, rules), random.Random(seed)
    bot, last, found = make_bot(name, seed), game.round + ROUNDS, []
    while game.winner is None and game.round < last:
        if game.needs_roll:
            game.roll(dice)
        elif game.to_act == 1:
            wait(game)
        else:
            game.play(action := bot.choose(game))
            found += [game.copy()] if str(action) == "end" else []
    return [*found, game]


def exposure(game: Game) -> float:
    """The chance that player 1 could challenge in the next turn."""
    return max(game.challenge_chance(f"1{a}", f"2{b}") for a in "ab" for b in "ab")


def costs(game: Game) -> list[float]:
    """The points of chance that each of player 2's turns gave up."""
    return [100 * turn["loss"] for turn in review_game(game)["turns"] if turn["player"] == 2]


def main() -> None:
    games = int(sys.argv[1]) if sys.argv[1:] else 100
    ends = [against_a_waiter(SHUT_OUT, "ascent", seed)[-1] for seed in range(games)]
    ended = sum(game.winner is not None for game in ends)
    low, high = interval(ended, games)
    print(f"shut out: {ended} of {games} ended within {ROUNDS} rounds ({low:.0%} to {high:.0%})")
    lost = [cost for game in ends[:FEW] for cost in costs(game)]
    print(f"  won {sum(game.winner == 2 for game in ends)}; ", end="")
    print(f"a turn gave up {fmean(lost):.1f} points on average, and {max(lost):.0f} at most")
    seeds = range(min(games, FEW))
    turns = [each for seed in seeds for each in against_a_waiter(AMBUSH, "original", seed)]
    exposed = sum(exposure(game) > 0.5 for game in turns)
    print(f"ambush: {exposed} of {len(turns)} turns ended where most rolls would reach it")


if __name__ == "__main__":
    main()
