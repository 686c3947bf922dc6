"""A SQL-first analytics warehouse for reviews."""

from starwords.api import build, connect, predict
from starwords.errors import StarwordsError
from starwords.importing import import_lock

__all__ = ["StarwordsError", "build", "connect", "import_lock", "predict"]
