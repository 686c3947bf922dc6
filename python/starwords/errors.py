"""User-facing exceptions."""


class StarwordsError(Exception):
    """An error that the user can fix. The CLI prints its message without a traceback."""


class InputError(StarwordsError):
    """An input file is missing or can't be parsed, or its columns can't be identified."""


class InUseError(StarwordsError):
    """Another process has locked the database file."""
