"""`transmuta serve`."""

from typing import TYPE_CHECKING, Annotated

import typer

from transmuta.cli.failures import fail, require_extra

if TYPE_CHECKING:
    from transmuta.server.listeners import Listeners
    from transmuta.server.server import Server
    from transmuta.server.settings import ServerSettings

DEFAULT_PORT = 8727

Database = Annotated[
    str | None,
    typer.Option(
        envvar="TRANSMUTA_DATABASE",
        metavar="URL",
        help="sqlite:///FILE or postgresql://USER@HOST/NAME. Default: a file in your data folder.",
    ),
]


def command(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks one.")] = DEFAULT_PORT,
    database: Database = None,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="Where people reach the server.")
    ] = None,
    trusted_proxies: Annotated[
        str | None,
        typer.Option(
            metavar="ADDRESSES",
            help="Proxies whose X-Forwarded-For is believed, with commas. Default: this machine.",
        ),
    ] = None,
    max_tables: Annotated[
        int | None, typer.Option(min=1, help="The most games that are kept. Default: 100,000.")
    ] = None,
    keep_days: Annotated[
        int | None,
        typer.Option(min=1, help="Delete a game after this many days untouched. Default: never."),
    ] = None,
    workshop: Annotated[
        bool, typer.Option("--workshop", help="Let visitors run the designer's lab.")
    ] = False,
    access_log: Annotated[bool, typer.Option("--access-log", help="Log each request.")] = False,
) -> None:
    """Host games for others.

    Examples:

    transmuta serve --host 0.0.0.0 --port 8000

    transmuta serve --database postgresql://transmuta@db/transmuta
    """
    from transmuta.server.listeners import Listeners, bind
    from transmuta.server.run import run
    from transmuta.server.settings import ServerSettings

    if public_url is not None and not public_url.startswith(("http://", "https://")):
        fail("--public-url must start with https:// or http://")
    try:
        listeners = Listeners(bind(host, port))
    except OSError as error:
        fail(f"can't listen on {host}, port {port}: {error.strerror}", 1)
    settings = ServerSettings(
        database=database,
        workshop=workshop,
        public_url=public_url and public_url.rstrip("/"),
        max_tables=max_tables or ServerSettings.max_tables,
        keep_days=keep_days,
    )

    async def announce() -> None:
        name = f"[{host}]" if ":" in host else host
        typer.echo(f"Transmuta is serving at http://{name}:{listeners.port}")

    server = open_server(settings, listeners)
    run(server, listeners, announce, proxies=trusted_proxies, access_log=access_log)


def database_address(database: str | None) -> str:
    from transmuta.server.settings import ServerSettings

    if database is not None and database.startswith(("postgres:", "postgresql:", "postgresql+")):
        require_extra("postgres")
    return ServerSettings(database=database).database_address


def open_server(settings: "ServerSettings", listeners: "Listeners") -> "Server":
    from transmuta.server.server import Server
    from transmuta.server.storage.failures import BadDatabase

    database_address(settings.database)
    try:
        return Server(settings, listeners.add)
    except BadDatabase as error:
        fail(str(error), 1)
