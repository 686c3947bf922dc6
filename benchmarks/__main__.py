"""Benchmarks starwords against peer tools on one corpus: times, ratios and peak memory."""

import argparse
import importlib
import os
from pathlib import Path
from pkgutil import iter_modules
from tempfile import TemporaryDirectory

from benchmarks.corpus import Corpus

# Every module of this package is a benchmark, except for the shared ones.
MODULES = {module.name for module in iter_modules([str(Path(__file__).parent)])}
BENCHMARKS = sorted(MODULES - {"__main__", "corpus", "measure", "peers"})


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"default: {' '.join(BENCHMARKS)}")
    parser.add_argument("--reviews", type=Path, help="any input that starwords reads")
    parser.add_argument("--count", type=int, help="repeat or truncate the corpus to COUNT reviews")
    options = parser.parse_args()
    if unknown_names := set(options.names) - set(BENCHMARKS):
        parser.error(f"no benchmark is named {', '.join(unknown_names)}")

    with TemporaryDirectory() as directory:
        corpus = Corpus.from_reviews(options.reviews, options.count, Path(directory))
        print(f"{corpus.review_count:,} reviews on {os.cpu_count()} cores")
        for name in options.names or BENCHMARKS:
            benchmark = importlib.import_module(f"benchmarks.{name}")
            print(f"\n{name}: {benchmark.__doc__}", flush=True)
            with TemporaryDirectory(dir=directory) as output_directory:
                benchmark.run_benchmark(corpus, Path(output_directory))


main()
