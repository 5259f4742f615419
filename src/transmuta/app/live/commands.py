"""What each command of a page does to its table."""

from transmuta.app import limits
from transmuta.app.live.live_table import LiveTable
from transmuta.app.live.viewers import Viewer
from transmuta.app.protocol import commands as do
from transmuta.app.refusals import Refused
from transmuta.app.tables import absence, chat, lobby, moves
from transmuta.app.tables.seats import hashed, held
from transmuta.app.tables.table import Draft


def apply(command: do.AnyCommand, live: LiveTable, viewer: Viewer, draft: Draft) -> None:
    _carry_out(command, live, viewer, draft)
    # A full log stops the game, so nobody may fill it with commands that play nothing.
    before = draft.before
    if before.version - before.length > limits.SPARE_COMMANDS and not _moves_on(command, draft):
        raise Refused("too_many_commands")


def _moves_on(command: do.AnyCommand, draft: Draft) -> bool:
    match command:
        case do.Play() | do.Rematch():
            return True
        case do.Resign() | do.LetIn(agree=False) | do.Cover() | do.Back() | do.Stop(agree=True):
            return draft.table.seats != draft.before.seats
    return False


def _carry_out(command: do.AnyCommand, live: LiveTable, viewer: Viewer, draft: Draft) -> None:
    seats, player = draft.table.seats, command.player
    mine = held(seats, viewer.hashes)
    if player and player not in mine:
        raise Refused("wrong_seat")
    is_host = draft.table.is_host(viewer.hashes)
    if isinstance(command, do.Arrange) and not (
        is_host or (mine and not isinstance(command, do.FreeSeat))
    ):
        raise Refused("hosts_choice")
    match command:
        case do.Play():
            moves.play(draft, player, command.version, command.actions)
        case do.Undo():
            moves.undo(draft, player, command.version)
        case do.Resign():
            moves.give_up(draft, player)
        case do.AlwaysHelp():
            moves.set_always_help(draft, player, command.on)
        case do.Advised():
            draft.change_seat(player, advised=True)
        case do.Say():
            chat.say(draft, player, command.name, command.text)
        case do.LetIn():
            chat.let_in(draft, mine, command.agree)
        case do.Choose():
            draft.change_seat(player, advance=command.choices)
        case do.Stop():
            absence.vote_to_stop(draft, mine, command.agree)
        case do.Cover():
            absence.cover(draft, mine, command.target, live.viewers.away(command.target))
        case do.Back():
            for each in mine:
                absence.come_back(draft, each)
        case do.Sit():
            lobby.sit(draft, command.name, hashed(command.secret), viewer.visitor.local)
        case do.Reclaim(target=target):
            if not (viewer.visitor.local and target <= len(seats) and seats[target - 1].local):
                raise Refused("wrong_seat")
            lobby.reclaim(draft, target, hashed(command.secret))
        case do.Stand():
            lobby.stand(draft, player)
        case do.FreeSeat():
            lobby.stand(draft, command.target)
        case do.Rename():
            lobby.rename(draft, player, command.name)
        case do.SeatBot():
            lobby.seat_bot(draft, command.target, live.bots.known(command.bot))
        case do.RemoveSeat():
            lobby.remove_seat(draft, command.target)
        case do.Accept():
            lobby.accept(draft, mine)
        case do.Rematch():
            if not player and any(seat.kind != "bot" for seat in seats):
                raise Refused("wrong_seat")
            lobby.offer_rematch(draft)
