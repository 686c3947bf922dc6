"""The `starwords` command."""

import argparse
import glob
import io
import locale
import os
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path
from shlex import quote

import yaml

from starwords import report
from starwords.commands import build, score
from starwords.errors import StarwordsError
from starwords.reading.files import DATA_SUFFIXES, InputFile
from starwords.warehouse.paths import get_warehouse_path

_BROKEN_PIPE = 141


def main(argv: Sequence[str] | None = None) -> int:
    parser = _create_parser()
    options, extra_arguments = parser.parse_known_args(argv)
    if extra_arguments and options.command != "build":
        parser.error(f"unrecognized arguments: {' '.join(extra_arguments)}")
    if options.warehouse:
        os.environ["STARWORDS_WAREHOUSE"] = options.warehouse
    if isinstance(sys.stdout, io.TextIOWrapper):
        # The findings contain ± and item names, which not every encoding can print.
        sys.stdout.reconfigure(errors="replace")

    try:
        with _exit_on_signals():
            if options.command == "build":
                reviews, dbt_arguments = _split_path(parser, extra_arguments)
                dbt_arguments += ["--full-refresh"] if options.full_refresh else []
                settings = _collect_settings(options, reviews)
                build.build(
                    get_warehouse_path(),
                    settings,
                    dbt_arguments,
                    options.spark,
                    studies=options.studies,
                )
                build.print_findings(get_warehouse_path())
            elif options.command == "score":
                _run_score(parser, options)
            else:
                has_quotes = not options.no_quotes
                report.run_report(options.out, options.port, options.base_path, has_quotes)
            sys.stdout.flush()
    except StarwordsError as error:
        print(f"starwords: {error}", file=sys.stderr)
        return 1
    except BrokenPipeError:
        # The reader closed the pipe, as `head` does. Python would flush stdout again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _BROKEN_PIPE
    return 0


@contextmanager
def _exit_on_signals() -> Iterator[None]:
    """Handle SIGTERM like SIGINT: unwind the stack, print one line and exit."""
    signal_numbers: list[int] = []

    def handle_signal(number: int, _frame: object) -> None:
        signal_numbers.append(number)
        if len(signal_numbers) == 1:
            raise KeyboardInterrupt

    handlers = {
        number: signal.signal(number, handle_signal) for number in (signal.SIGINT, signal.SIGTERM)
    }
    try:
        yield
    except BaseException:  # DuckDB turns an interrupt into an error of its own.
        if not signal_numbers:
            raise
        print("starwords: interrupted.", file=sys.stderr)
        sys.exit(128 + signal_numbers[0])
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)


def _create_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="starwords", description="Sentiment tables and reports from a file of reviews."
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {version('starwords')}")
    commands = parser.add_subparsers(dest="command", required=True)

    def add_command(name: str, summary: str, usage: str | None = None) -> argparse.ArgumentParser:
        command = commands.add_parser(
            name, help=summary, description=summary, usage=usage, allow_abbrev=False
        )
        command.add_argument("--warehouse", metavar="FILE", help="default: warehouse.duckdb")
        return command

    _add_build_options(
        add_command(
            "build",
            "Score the reviews in PATH (a file, a directory or a quoted glob) and run the studies.",
            usage="%(prog)s [PATH] [options] [arguments for dbt build]",
        )
    )

    _add_score_options(
        add_command(
            "score",
            "Print one text's scores and predictions, or add predictions to a file.",
            usage="%(prog)s (TEXT | --file IN --out OUT) [options]",
        )
    )

    report_command = add_command("report", "Build the report and serve it on 127.0.0.1.")
    report_command.add_argument("--out", type=Path, metavar="DIR", help="write static files there")
    report_command.add_argument("--port", type=int, default=3000, help="default: %(default)s")
    report_command.add_argument(
        "--base-path", default="", metavar="/PATH", help="the path that the site is hosted under"
    )
    report_command.add_argument(
        "--no-quotes", action="store_true", help="omit every quote from a review"
    )
    return parser


def _add_score_options(command: argparse.ArgumentParser) -> None:
    command.epilog = "Without a warehouse, it uses the pretrained model."
    source = command.add_mutually_exclusive_group(required=True)
    source.add_argument("text", nargs="?", metavar="TEXT", help="a text, or - for standard input")
    source.add_argument("--file", metavar="IN", help="a file, a directory or a quoted glob")
    command.add_argument(
        "--out", type=Path, metavar="OUT", help="a .csv, .xlsx, .parquet or .jsonl file to write"
    )
    _add_text_options(command)
    command.add_argument("--json", action="store_true", help="print TEXT's results as JSON")


def _add_text_options(command: argparse.ArgumentParser) -> None:
    command.add_argument(
        "--text-column",
        action="append",
        metavar="NAME",
        help="the text column, if it isn't recognised (may be repeated)",
    )
    command.add_argument(
        "--encoding", metavar="NAME", help="if it is neither Unicode nor Windows-1252"
    )


def _add_build_options(command: argparse.ArgumentParser) -> None:
    command.epilog = (
        "Without PATH it rebuilds from the stored reviews. A new warehouse gets the bundled sample."
    )
    command.add_argument(
        "--sample", action="store_const", const=True, help="replace the reviews with the sample"
    )
    _add_text_options(command)
    for role in ["rating", "id", "item", "date"]:
        command.add_argument(
            f"--{role}-column", metavar="NAME", help=f"the {role} column, if it isn't recognised"
        )
    command.add_argument(
        "--item-name-column", metavar="NAME", help="the items' names, if they aren't recognised"
    )
    command.add_argument(
        "--segment-column",
        action="append",
        dest="segment_columns",
        metavar="NAME",
        help="a column to compare reviews by, besides the recognised ones (may be repeated)",
    )
    command.add_argument(
        "--rating-scale", type=float, nargs=2, metavar=("LOW", "HIGH"), help="default: 1 5"
    )
    command.add_argument(
        "--lexicon",
        type=_parse_named_path,
        action="append",
        metavar="NAME=FILE",
        help="also score with this lexicon (may be repeated)",
    )
    command.add_argument(
        "--topics", metavar="FILE", help="topic,term lines, instead of the discovered topics"
    )
    command.add_argument(
        "--words", dest="custom_words", metavar="FILE", help="word,value lines for rules_tuned"
    )
    command.add_argument(
        "--model", metavar="WAREHOUSE", help="reuse that warehouse's model, and skip training"
    )
    command.add_argument(
        "--full-refresh", action="store_true", help="reuse no result of a previous build"
    )
    command.add_argument(
        "--no-studies", action="store_false", dest="studies", help="skip the five studies"
    )
    command.add_argument("--random-seed", type=int, metavar="N", help="the seed of every sample")
    command.add_argument("--memory-limit", metavar="SIZE", help="DuckDB's memory, such as 2GB")
    command.add_argument(
        "--spark", metavar="URL", help="run on Spark: local[*], spark://HOST:7077 or sc://HOST"
    )
    command.add_argument(
        "--spark-folder", metavar="DIR", help="where Spark writes (default: next to the warehouse)"
    )
    command.add_argument("--vars", metavar="YAML", help="other settings, as in dbt's --vars")


def _parse_named_path(argument: str) -> tuple[str, str]:
    name, separator, path = argument.partition("=")
    if not separator:
        raise argparse.ArgumentTypeError(f"expected NAME=FILE, such as menu={argument}")
    return name, path


def _run_score(parser: argparse.ArgumentParser, options: argparse.Namespace) -> None:
    if options.file is None:
        if _is_file_name(options.text):
            parser.error(f"to score a file, write: score --file {quote(options.text)} --out OUT")
        if options.out or options.text_column or options.encoding:
            parser.error("--out, --text-column and --encoding require --file")
        score.score_text(_read_text(options.text), options.warehouse, options.json)
        return
    if options.out is None or options.json:
        parser.error("--file needs --out, whose extension sets the format, and takes no --json")
    # Imported lazily, because its dependencies would slow down the other commands.
    from starwords.commands.score_file import score_file

    output_path = options.out.expanduser()
    score_file(options.file, output_path, options.warehouse, options.text_column, options.encoding)


def _is_file_name(text: str) -> bool:
    """Return whether `text` is a path. A bare directory name, such as `great`, is not."""
    if os.path.exists(text):  # noqa: PTH110 (Path raises if the text is long)
        return os.path.isfile(text) or "/" in text  # noqa: PTH113
    return len(text.split()) == 1 and InputFile(Path(text)).suffix in DATA_SUFFIXES


def _read_text(argument: str) -> str:
    try:
        # Python maps an undecodable byte to a surrogate, which fails to encode.
        return (sys.stdin.read() if argument == "-" else argument).encode().decode()
    except UnicodeError:
        encoding = locale.getpreferredencoding()
        raise StarwordsError(f"The text isn't valid {encoding}. Re-encode it.") from None


def _split_path(
    parser: argparse.ArgumentParser, extra_arguments: list[str]
) -> tuple[str | None, list[str]]:
    """Split PATH from dbt's arguments, since argparse would parse an option's value as PATH."""
    if not extra_arguments or extra_arguments[0].startswith("-"):
        # Otherwise a misplaced PATH would be ignored silently.
        for value in extra_arguments:
            if not value.startswith("-") and glob.glob(value):  # noqa: PTH207 (it may be absolute)
                parser.error(f"pass PATH before dbt's options, or write --option={value}")
        return None, extra_arguments
    if len(extra_arguments) > 1 and not extra_arguments[1].startswith("-"):
        parser.error("pass one PATH. For several files, pass their directory or quote a glob")
    return extra_arguments[0], extra_arguments[1:]


def _collect_settings(options: argparse.Namespace, reviews: str | None) -> dict[str, object]:
    flags = vars(options) | {"reviews": reviews, "lexicons": dict(options.lexicon or []) or None}
    if options.text_column and len(options.text_column) == 1:
        [flags["text_column"]] = options.text_column
    other_options = {"command", "warehouse", "lexicon", "spark", "vars", "full_refresh", "studies"}
    settings = {name: value for name, value in flags.items() if name not in other_options}
    return _parse_vars(options.vars) | {k: v for k, v in settings.items() if v is not None}


def _parse_vars(text: str | None) -> dict[str, object]:
    """Parse `text` as dbt's `--vars` YAML."""
    message = f"--vars takes names and values, such as '{{repeats: 5}}', not {text}"
    try:
        settings = yaml.safe_load(text or "{}")
    except yaml.YAMLError as error:
        raise StarwordsError(message) from error
    if not isinstance(settings, dict):
        raise StarwordsError(message)
    return settings
