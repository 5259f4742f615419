"""The engine's speed, beside OpenSpiel's backgammon and Catanatron. Needs the `peers` extra.

- From Python: random play through each library's public interface, with the choice made by
  `random.choice`. Dice are rolled and timed, but only players' decisions are counted.
- Playouts: random games with no Python between decisions: ours in `bots.playout`, and
  backgammon's in C++, through `pyspiel.evaluate_bots`. Catanatron has no such loop.
- Copies: of a game 100 decisions old; 50 for backgammon, whose games are short.
- Age: our decisions and copies again, in a game that is 100,000 decisions old.
- Turns: `game.turns()` after each roll of a game between two `medium` bots under `ascent`, beside
  a search for the same positions through `play` and `position`.

Ours is the three-player `original` game, which random players seldom end, so it restarts after
2,000 decisions, or 200 rounds of a playout. The measures take turns for five spells of one CPU
second, and each one's median spell is reported. For plain Python's figures, run it with
PYTHONPATH=src.
"""

import random
import statistics
import time
from collections.abc import Callable
from functools import partial
from typing import Any

import catanatron
import pyspiel

from transmuta import Game, load_rules, make_bot
from transmuta.bots.chance import Chance
from transmuta.bots.player import Player, RandomPlayer
from transmuta.bots.playout import play_out
from transmuta.engine import is_compiled
from transmuta.engine.state import new_state

SPELLS = 5
ROUNDS = 200
YOUNG, OLD = 100, 100_000
COPIES = 1000

RULES = load_rules("original")
BACKGAMMON = pyspiel.load_game("backgammon")
luck = random.Random(1)

# Does a batch of work, and returns how many things it did.
Work = Callable[[], int]


def ours_step(game: Game, most: int) -> int:
    decisions, choice = 0, luck.choice
    while decisions < most and game.winner is None:
        decisions += not game.needs_roll
        game.play(choice(game.legal_actions()))
    return decisions


def backgammon_step(state: Any, most: int) -> int:
    decisions, choice = 0, luck.choice
    while decisions < most and not state.is_terminal():
        # Taking each roll as equally likely spares the peer a weighted draw.
        decisions += not state.is_chance_node()
        state.apply_action(choice(state.legal_actions()))
    return decisions


def catan() -> Any:
    players = [catanatron.RandomPlayer(colour) for colour in list(catanatron.Color)[:3]]
    return catanatron.Game(players, seed=luck.randrange(1, 2**31))


def catan_step(game: Any, most: int) -> int:
    decisions, choice = 0, luck.choice
    while decisions < most and game.winning_color() is None:
        action = choice(game.state.playable_actions)
        decisions += action.action_type.name != "ROLL"
        game.execute(action)
    return decisions


def ours_playout() -> int:
    players: list[Player] = [RandomPlayer(luck.random()) for _ in range(3)]
    return play_out(new_state(RULES, 3), players, Chance(luck.random()), ROUNDS)


def backgammon_game() -> Any:
    state, seed = BACKGAMMON.new_initial_state(), luck.randrange(2**30)
    bots = [pyspiel.make_uniform_random_bot(player, seed + player) for player in (0, 1)]
    pyspiel.evaluate_bots(state, bots, seed)
    return state


def backgammon_playouts() -> Work:
    """The decisions of an average game are counted beforehand, so the peer doesn't pay for it."""
    steps = [step for _ in range(200) for step in backgammon_game().full_history()]
    share = sum(step.player >= 0 for step in steps) / len(steps)
    return lambda: round(share * backgammon_game().move_number())


def copies(copy: Callable[[], object]) -> int:
    for _ in range(COPIES):
        copy()
    return COPIES


def aged(decisions: int) -> Game:
    """Its players only walk, so that an old game's position is as simple as a young one's."""
    game = Game(3, RULES)
    while decisions:
        decisions -= not game.needs_roll
        quiet = [each for each in game.legal_actions() if each.verb in ("roll", "move", "end")]
        game.play(luck.choice(quiet))
    return game


def rolled_games() -> list[Game]:
    game, bot, dice, found = Game(2, "ascent"), make_bot("medium", 1), random.Random(1), []
    while game.winner is None:
        if not game.needs_roll:
            game.play(bot.choose(game))
        elif game.roll(dice) and game.state()["phase"] == "act" and not game.state()["moved"]:
            found.append(game.copy())
    return found


def turns_by_hand(game: Game) -> list[tuple[Any, ...]]:
    """As a bot's author would write it."""
    seen, found = set(), []
    unfinished: list[tuple[Game, tuple[Any, ...]]] = [(game, ())]
    while unfinished:
        here, played = unfinished.pop()
        for action in here.legal_actions():
            there = here.copy()
            there.play(action)
            if (position := there.position()) not in seen:
                seen.add(position)
                if action.verb in ("end", "challenge") or there.winner:
                    found.append((*played, action))
                else:
                    unfinished.append((there, (*played, action)))
    return found


def turns_speed() -> None:
    games = rolled_games()
    spent, counts = [], []
    for search in (Game.turns, turns_by_hand):
        start = time.process_time()
        counts.append([len(search(game)) for game in games])
        spent.append(time.process_time() - start)
    assert counts[0] == counts[1]
    print(
        f"turns: {1e3 * spent[0] / len(games):.2f} ms for {statistics.mean(counts[0]):,.0f} "
        f"of them, {spent[1] / spent[0]:.1f} x as fast as by hand (aim: 10)"
    )


def rate(work: Work) -> float:
    start, done = time.process_time(), 0
    while (spent := time.process_time() - start) < 1:
        done += work()
    return done / spent


def main() -> None:
    young, old = aged(YOUNG), aged(OLD)
    backgammon, settlers = BACKGAMMON.new_initial_state(), catan()
    backgammon_step(backgammon, YOUNG // 2)
    catan_step(settlers, YOUNG)
    works: dict[str, Work] = {
        "python": lambda: ours_step(Game(3, RULES), 2000),
        "python backgammon": lambda: backgammon_step(BACKGAMMON.new_initial_state(), 2000),
        "python Catanatron": lambda: catan_step(catan(), 2000),
        "playout": ours_playout,
        "playout backgammon": backgammon_playouts(),
        "copy": partial(copies, young.copy),
        "copy backgammon": partial(copies, backgammon.clone),
        "copy Catanatron": partial(copies, settlers.copy),
        "copy old": partial(copies, old.copy),
        "young": lambda: ours_step(young.copy(), 200),
        "old": lambda: ours_step(old.copy(), 200),
    }
    spells = [{name: rate(work) for name, work in works.items()} for _ in range(SPELLS)]
    rates = {name: statistics.median(spell[name] for spell in spells) for name in works}

    print("Engine:", "compiled" if is_compiled() else "plain Python")
    for measure, title, aims in (
        ("python", "decisions from Python", {"backgammon": 12, "Catanatron": 15}),
        ("playout", "decisions in playouts", {"backgammon": 12}),
        ("copy", "copies", {"backgammon": 1, "Catanatron": 1}),
    ):
        print(f"{title}: {rates[measure]:,.0f} a second, {1e6 / rates[measure]:.2f} microseconds")
        for peer, aim in aims.items():
            theirs = rates[f"{measure} {peer}"]
            print(f"  {rates[measure] / theirs:.2f} x {peer}'s {theirs:,.0f} (aim: {aim})")
    print(
        f"cost at {OLD:,} decisions over that at {YOUNG} (aim: 1): a decision "
        f"{rates['young'] / rates['old']:.2f}, a copy {rates['copy'] / rates['copy old']:.2f}"
    )
    turns_speed()


if __name__ == "__main__":
    main()
