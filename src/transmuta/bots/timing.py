"""A time limit on a user's bot."""

import sys
import threading
import traceback
from concurrent.futures import Future, wait
from dataclasses import dataclass

from transmuta.bots.guests import Late
from transmuta.bots.ladder import Bot
from transmuta.engine.actions import Action
from transmuta.game import Game


@dataclass(frozen=True)
class Timed:
    """A thread can't be stopped, so one that is late is left to end with its process."""

    bot: Bot
    seconds: float

    def choose(self, game: Game) -> Action | str:
        answer: Future[Action | str] = Future()

        def ask() -> None:
            try:
                answer.set_result(self.bot.choose(game))
            except BaseException as error:
                answer.set_exception(error)

        thread = threading.Thread(target=ask, daemon=True)
        thread.start()
        if wait([answer], self.seconds).done:
            return answer.result()
        frame = sys._current_frames().get(thread.ident or 0)
        where = "".join(traceback.format_stack(frame, limit=3)) if frame else ""
        raise Late(f"passed the time limit of {self.seconds:g} s for a decision:\n{where}".rstrip())
