"""`transmuta play`."""

import socket
from collections.abc import Mapping
from typing import Annotated, Any

import typer

from transmuta.cli.failures import check_bot, fail
from transmuta.cli.serve import DEFAULT_PORT, open_server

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
    from transmuta.server.listeners import bind

    bots = tuple(dict.fromkeys(_checked(name.strip()) for name in bot or ()))
    ports = [port] if port else range(DEFAULT_PORT, DEFAULT_PORT + _SPARE_PORTS)
    for candidate in ports:
        try:
            listener = bind("127.0.0.1", candidate)
        except OSError as error:
            if _ask(candidate, "info").get("local") is True:
                if not set(bots) <= set(_ask(candidate, "info").get("bots", ())):
                    fail(
                        f"Transmuta is running at {_url(candidate)} without that bot. Stop it.",
                        1,
                    )
                _rejoin(candidate, lan, browser)
                return
            if _ask(candidate, "info", "GET").get("local") is True:
                fail(f"an older Transmuta is running at {_url(candidate)}. Stop it first.", 1)
            cause = error.strerror
        else:
            _serve(listener, lan, lan_address, browser, bots)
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
) -> None:
    import asyncio

    from transmuta.app.refusals import Refused, problem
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
        if browser:
            await asyncio.to_thread(_open_browser, url)

    run(server, listeners, announce)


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


def _ask(port: int, call: str, method: str = "POST") -> dict[str, Any]:
    """What a Transmuta on this port answers; nothing if the port is another program's."""
    import http.client
    import json

    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=10)
    try:
        connection.request(method, f"/api/ui/{call}")
        answer = json.loads(connection.getresponse().read(10_000))
    except (OSError, ValueError, http.client.HTTPException):
        return {}
    finally:
        connection.close()
    return answer if isinstance(answer, dict) else {}
