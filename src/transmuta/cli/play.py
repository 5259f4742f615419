"""`transmuta play`."""

import socket
from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated, Any

import typer

from transmuta.cli.failures import check_bot, fail
from transmuta.cli.serve import DEFAULT_PORT, open_server

if TYPE_CHECKING:
    from transmuta.server.handover import Handover

_SPARE_PORTS = 10


def command(
    lan: Annotated[bool, typer.Option("--lan", help="Let friends on this network join.")] = False,
    lan_address: Annotated[
        str | None,
        typer.Option(
            metavar="ADDRESS", help="This machine's address on that network, if the guess is wrong."
        ),
    ] = None,
    port: Annotated[
        int | None,
        typer.Option(min=1, max=65535, help=f"Default: {DEFAULT_PORT}, or the next that is free."),
    ] = None,
    browser: Annotated[bool, typer.Option(help="Open the page in your browser.")] = True,
    bot: Annotated[
        list[str] | None,
        typer.Option(
            metavar="MODULE:CLASS", help="Offer your own bot in the page. May be repeated."
        ),
    ] = None,
) -> None:
    """Play in your browser. Games are saved as they go, so stop whenever you like.

    Examples:

    transmuta play

    transmuta play --lan

    transmuta play --bot mybot:Greedy
    """
    from transmuta.server import launcher
    from transmuta.server.listeners import bind

    bots = tuple(dict.fromkeys(_checked(name.strip()) for name in bot or ()))
    handover = None
    if notes := launcher.folder():
        from transmuta.server.handover import Handover

        handover = Handover(notes)
        port = handover.inherited_port or port
    ports = [port] if port else range(DEFAULT_PORT, DEFAULT_PORT + _SPARE_PORTS)
    for candidate in ports:
        try:
            if handover and handover.inherited_port:
                listener = handover.take_over()
            else:
                listener = bind("127.0.0.1", candidate)
        except OSError as error:
            info = _ask(candidate, "info")
            if info.get("local") is True:
                if not set(bots) <= set(info.get("bots", ())):
                    fail(
                        f"Transmuta is running at {_url(candidate)} without that bot. Stop it.",
                        1,
                    )
                _rejoin(candidate, lan, browser)
                return
            cause = error.strerror
        else:
            _serve(listener, lan, lan_address, browser, bots, handover)
            return
    fail(f"can't listen on port {ports[0]}: {cause}. Choose another with --port.", 1)


def _checked(name: str) -> str:
    if ":" not in name or len(name) > 200:
        fail(f'--bot takes a module and a class, as in mybot:Greedy, not "{name[:60]}"')
    check_bot(name)
    return name


def _serve(
    listener: socket.socket,
    lan: bool,
    lan_address: str | None,
    browser: bool,
    bots: tuple[str, ...],
    handover: "Handover | None",
) -> None:
    import asyncio
    import contextlib

    from transmuta.app.refusals import Refused, problem
    from transmuta.server import launcher
    from transmuta.server.listeners import Listeners
    from transmuta.server.run import run
    from transmuta.server.settings import ServerSettings

    settings = ServerSettings(local=True, lan_address=lan_address, guest_bots=bots)
    listeners = Listeners(listener)
    server, url = open_server(settings, listeners), _url(listeners.port)

    async def announce() -> None:
        typer.echo(f"Transmuta is at {url}")
        typer.echo(f"Games are saved in {settings.data_dir}. Press Ctrl-C to stop.", err=True)
        if lan:
            try:
                _announce_lan({"text": await server.host.open_lan()})
            except Refused as refusal:
                _announce_lan(problem(refusal, "en")[1])
        if handover:
            handover.await_relief(server, listeners.port)
        if browser:
            await asyncio.to_thread(_open_browser, url)

    async def carry_on() -> None:
        if launcher.read("lan") is not None:
            with contextlib.suppress(Refused):  # The machine has left the network.
                await server.host.open_lan()

    if handover:
        handover.count_calls(server)
    run(server, listeners, carry_on if handover and handover.inherited_port else announce)


def _rejoin(port: int, lan: bool, browser: bool) -> None:
    typer.echo(f"Transmuta is already running at {_url(port)}")
    if lan:
        _announce_lan(_ask(port, "invite"))
    if browser:
        _open_browser(_url(port))


def _url(port: int) -> str:
    return f"http://127.0.0.1:{port}"


def _announce_lan(answer: Mapping[str, Any]) -> None:
    if "text" in answer:
        typer.echo(f"Friends on this network can join at {answer['text']}")
        typer.echo("If your firewall asks, allow Python on private networks.", err=True)
    else:
        typer.echo(f"Friends can't join: {answer.get('message', 'no answer')}", err=True)


def _open_browser(url: str) -> None:
    import threading
    import webbrowser

    # Some browsers return only when they are closed; the wait lets a quick one start.
    opening = threading.Thread(target=webbrowser.open, args=(url,), daemon=True)
    opening.start()
    opening.join(5)


def _ask(port: int, call: str) -> dict[str, Any]:
    """What a Transmuta on this port answers; nothing if the port is another program's."""
    import http.client
    import json

    # One that has only just started answers once its database is open.
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=30)
    try:
        connection.request("POST", f"/api/ui/{call}")
        answer = json.loads(connection.getresponse().read(10_000))
    except (OSError, ValueError, http.client.HTTPException):
        return {}
    finally:
        connection.close()
    return answer if isinstance(answer, dict) else {}
