"""A folder of backups that are named by their dates. Its other files are left alone."""

import re
from collections.abc import Iterable
from datetime import date, datetime
from pathlib import Path
from typing import Final, NamedTuple

from transmuta.server.storage.failures import BadDatabase

_DAY: Final = "%Y%m%d"
_NAME: Final = re.compile(r"transmuta-([0-9]{8})-[0-9]{6}\.sqlite3(\.damaged)?")


class _Backup(NamedTuple):
    path: Path
    day: str
    sound: bool


def name_at(moment: datetime) -> str:
    return f"transmuta-{moment:{_DAY}-%H%M%S}.sqlite3"


def has_backup(folder: Path, day: date) -> bool:
    return any(each.sound and each.day == f"{day:{_DAY}}" for each in _backups(folder))


def rotate(folder: Path, days: int, today: date) -> list[Path]:
    """Deletes all but the backups of the last `days` days that have one, and returns them.

    So neither a long stop nor many backups in one day can leave too few. A damaged copy never
    displaces a sound one, and one from a clock that ran ahead doesn't displace today's.
    """
    backups = [each for each in _backups(folder) if each.day <= f"{today:{_DAY}}"]
    any_days = _last_days(backups, days)
    sound_days = _last_days((each for each in backups if each.sound), days)
    old = [
        each.path for each in backups if each.day not in (sound_days if each.sound else any_days)
    ]
    for path in old:
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            raise BadDatabase(f"can't delete {path}: {error.strerror}") from None
    return old


def _last_days(backups: Iterable[_Backup], count: int) -> list[str]:
    return sorted({each.day for each in backups})[-count:]


def _backups(folder: Path) -> list[_Backup]:
    found = ((path, _NAME.fullmatch(path.name)) for path in sorted(folder.glob("transmuta-*")))
    return [_Backup(path, name[1], not name[2]) for path, name in found if name]
