"""The Jinja environment of the findings, in which an undefined or null value is an error."""

import re
from collections.abc import Iterator

from jinja2 import Environment, PackageLoader, StrictUndefined, UndefinedError
from jinja2.ext import Extension
from jinja2.lexer import TOKEN_DATA, Token, TokenStream

from starwords.findings.filters import FILTERS

# A lone surrogate is invalid in UTF-8, so no value from DuckDB contains it.
_LINE_BREAK_MARKER = "\ud800"


class _LineBreakExtension(Extension):
    """Marks the template's line breaks, so that joining them preserves whitespace in values."""

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        for token in stream:
            if token.type == TOKEN_DATA:
                token = token._replace(value=re.sub(r"\s*\n\s*", _LINE_BREAK_MARKER, token.value))
            yield token


def _reject_null(value: object) -> object:
    if value is None:
        raise TypeError("a printed value is null")
    return value


_ENVIRONMENT = Environment(
    loader=PackageLoader("starwords.findings"),
    undefined=StrictUndefined,
    finalize=_reject_null,
    extensions=[_LineBreakExtension, "jinja2.ext.do"],
)
_ENVIRONMENT.filters.update(FILTERS)


def render_template(template: str, **context: object) -> str:
    """Render the file `template`, with its non-empty lines joined by single spaces."""
    try:
        macros = _ENVIRONMENT.get_template("macros.jinja").make_module(context)
        text = _ENVIRONMENT.get_template(template).render(context, macros=macros)
    except (TypeError, UndefinedError) as error:
        raise ValueError(f"Template {template} uses a null or undefined metric: {error}") from error
    return " ".join(line for line in text.split(_LINE_BREAK_MARKER) if line)
