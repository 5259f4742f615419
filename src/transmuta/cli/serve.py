"""`transmuta serve`."""

from ipaddress import IPv4Network, IPv6Network, ip_network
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
        envvar=["TRANSMUTA_DATABASE", "DATABASE_URL"],
        metavar="URL",
        help="sqlite:///FILE or postgresql://USER@HOST/NAME. Default: a file in your data folder.",
    ),
]


def command(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(min=0, max=65535, envvar="PORT", help="0 picks one.")
    ] = DEFAULT_PORT,
    database: Database = None,
    public_url: Annotated[
        str | None,
        typer.Option(
            metavar="URL", envvar="TRANSMUTA_PUBLIC_URL", help="Where people reach the server."
        ),
    ] = None,
    password: Annotated[
        str | None,
        typer.Option(
            envvar="TRANSMUTA_PASSWORD",
            help="Needed to make a table or a tournament. Invited guests never need it.",
        ),
    ] = None,
    proxies: Annotated[
        int | None,
        typer.Option(
            min=0,
            max=10,
            envvar="TRANSMUTA_PROXIES",
            help="How many proxies every request passes, each adding to X-Forwarded-For.",
        ),
    ] = None,
    trusted_proxies: Annotated[
        str | None,
        typer.Option(
            metavar="ADDRESSES",
            help="Or else the proxies' addresses, with commas. Default: this machine.",
        ),
    ] = None,
    exempt: Annotated[
        str | None,
        typer.Option(
            metavar="ADDRESSES",
            envvar="TRANSMUTA_EXEMPT",
            help="Visitors with no limit on rate or share, such as your own programs.",
        ),
    ] = None,
    max_tables: Annotated[
        int | None,
        typer.Option(
            min=1,
            envvar="TRANSMUTA_MAX_TABLES",
            help="The most games that are kept or planned. Default: 100,000.",
        ),
    ] = None,
    keep_days: Annotated[
        int | None,
        typer.Option(
            min=1,
            envvar="TRANSMUTA_KEEP_DAYS",
            help="Delete games and tournaments after this many days untouched. Default: never.",
        ),
    ] = None,
    workshop: Annotated[
        bool, typer.Option("--workshop", help="Let visitors run the designer's lab.")
    ] = False,
    metrics: Annotated[
        bool, typer.Option("--metrics", help="Serve /metrics, to anyone who can reach it.")
    ] = False,
    access_log: Annotated[bool, typer.Option("--access-log", help="Log each request.")] = False,
) -> None:
    """Host games for others.

    Examples:

    transmuta serve --host 0.0.0.0 --port 8000

    transmuta serve --database postgresql://transmuta@db/transmuta
    """
    from transmuta.app.limits import PASSWORD_LENGTH
    from transmuta.server.listeners import Listeners, bind
    from transmuta.server.run import run
    from transmuta.server.settings import ServerSettings
    from transmuta.server.storage.database import database_url, name_of

    if public_url is not None and not public_url.startswith(("http://", "https://")):
        fail("--public-url must start with https:// or http://")
    if proxies is not None and trusted_proxies is not None:
        fail("give --proxies or --trusted-proxies, not both")
    trusted = _networks(trusted_proxies, "--trusted-proxies")
    if any(network.prefixlen == 0 for network in trusted):
        # To believe every address in the header would be to believe the visitor.
        proxies, trusted = 1, ()
    password = (password or "").strip() or None
    if password and len(password) > PASSWORD_LENGTH:
        fail(f"the password may have up to {PASSWORD_LENGTH} characters")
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
        expiring=True,
        password=password,
        metrics=metrics,
        proxies=proxies,
        trusted_proxies=trusted,
        exempt=_networks(exempt, "--exempt"),
    )

    async def announce() -> None:
        name = f"[{host}]" if ":" in host else host
        typer.echo(f"Transmuta is serving at http://{name}:{listeners.port}")
        typer.echo(f"Its database is {name_of(database_url(settings.database_address))}")

    server = open_server(settings, listeners)
    run(server, listeners, announce, access_log=access_log)


def _networks(text: str | None, option: str) -> tuple[IPv4Network | IPv6Network, ...]:
    parts = filter(None, map(str.strip, (text or "").replace("*", "0.0.0.0/0,::/0").split(",")))
    try:
        return tuple(ip_network(part, strict=False) for part in parts)
    except ValueError as error:
        fail(f"{option} takes addresses or networks, with commas: {error}")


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
