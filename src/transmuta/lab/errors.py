"""Why a study can't start or go on."""


class BadStudy(ValueError):
    """What was asked for makes no sense."""


class StudyFailed(RuntimeError):
    """A bot, a worker or the scheduler failed. The games already played are kept."""


class Cancelled(Exception):
    """The study was stopped from another thread."""
