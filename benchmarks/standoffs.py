"""`hard` against a rival who only waits: python -m benchmarks.standoffs [GAMES]

- Shut out: under `ascent`, the rival's pair waits in the final ring. The games ought to end, though
  gate 2 can be paid only within that pair's reach.
- The same pair strikes as soon as a duel favours it, and then plays on as `hard`. The chance that
  a hint states once that rival has held out ought to be the share of these games that are won.
- Ambush: under `original`, two Angels wait for its two Elites. It ought to keep out of reach.
"""

import random
import sys
from collections import defaultdict
from collections.abc import Iterator
from statistics import fmean

from training.habits import ambush
from transmuta import Game, make_bot
from transmuta.bots import Bot
from transmuta.bots.hard.bot import Hard
from transmuta.bots.hard.holdouts import is_held_off
from transmuta.bots.match import interval
from transmuta.coach.hints import hint
from transmuta.game import state_of

SHUT_OUT = "eF3.t2,aF3.C.t3/aE17.C.t2,eE19.t2 2.sCY/0.pMY.oMY4 1,1,1,1,1,1 33.1 23:5"
AMBUSH = "aE7.t2,aE7.t2/eE22.t2,eE22.t2 2/2 1,1,1,1,1,1 120.1 roll"
ROUNDS = 20
LAST_ROUND = 200
# Two Angels are waited for through every round, so that series has no more games than this.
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


def against_a_waiter(position: str, rules: str, seed: int, bot: Bot) -> Iterator[Game]:
    """The game as it goes on, with that bot as player 2, until its end or for ROUNDS."""
    game, dice = Game.from_position(position, rules), random.Random(seed)
    last = game.round + ROUNDS
    while game.winner is None and game.round < last:
        if game.needs_roll:
            game.roll(dice)
        elif game.to_act == 1:
            wait(game)
        else:
            game.play(bot.choose(game))
        yield game


def shut_out(seed: int) -> tuple[int | None, float]:
    """The winner, and the most points of chance that a turn gave up."""
    bot, turns = Hard(), defaultdict[int, float](float)
    turn = 0
    for game in against_a_waiter(SHUT_OUT, "ascent", seed, bot):
        turns[turn] += 100 * bot.search.given_up
        bot.search.given_up, turn = 0.0, state_of(game).turn
    return game.winner, max(turns.values())


def struck(seed: int) -> tuple[float, float, bool] | None:
    """If the rival held out: the stated chance, that with the waiting ignored, and the result."""
    game, dice, bot = Game.from_position(SHUT_OUT, "ascent"), random.Random(seed), Hard()
    state, stated, waits = state_of(game), list[float](), True
    while game.winner is None and game.round < LAST_ROUND:
        if game.needs_roll:
            game.roll(dice)
        elif waits and game.to_act == 1:
            for action in ambush(state, dice):
                game.play(action)
            waits = action.verb == "end"
        else:
            if waits and not stated and is_held_off(state):
                anew = Game.from_position(game.position(), "ascent")
                stated = [hint(game)["chance"], hint(anew)["chance"]]
            game.play(action := bot.choose(game))
            waits = waits and action.verb != "challenge"
    return (stated[0], stated[1], game.winner == 2) if stated else None


def exposures(seed: int, bot: Bot) -> list[float]:
    """After each of its turns, the chance that the two Angels could challenge."""
    return [
        max(game.challenge_chance(f"1{a}", f"2{b}") for a in "ab" for b in "ab")
        for game in against_a_waiter(AMBUSH, "original", seed, bot)
        if game.to_act == 1 and game.needs_roll
    ]


def main() -> None:
    games = int(sys.argv[1]) if sys.argv[1:] else 100
    winners, most = zip(*map(shut_out, range(games)), strict=True)
    ended = games - winners.count(None)
    low, high = interval(ended, games)
    print(f"shut out: {ended} of {games} ended within {ROUNDS} rounds ({low:.0%} to {high:.0%})")
    print(f"  won {winners.count(2)}; no turn gave up over {max(most):.2f} points", flush=True)
    stated, ignoring, won = zip(*filter(None, map(struck, range(games))), strict=True)
    low, high = interval(sum(won), len(won))
    print(f"if it strikes: won {fmean(won):.1%} ({low:.1%} to {high:.1%}) of {len(won)}")
    print(f"  stated {fmean(stated):.1%}; with the waiting ignored, {fmean(ignoring):.1%}")
    turns = [each for seed in range(min(games, FEW)) for each in exposures(seed, Hard())]
    exposed = sum(chance > 0.5 for chance in turns)
    print(f"ambush: {exposed} of {len(turns)} turns ended where most rolls would reach it")


if __name__ == "__main__":
    main()
