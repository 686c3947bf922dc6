"""Time of the default build, and of its slowest models."""

from pathlib import Path

from benchmarks.corpus import Corpus
from benchmarks.measure import Usage, print_usage, run_build


def run_benchmark(corpus: Corpus, directory: Path) -> None:
    build = run_build(directory / "starwords", corpus.path)
    print_usage("dbt build", build.usage)
    for result in sorted(build.results, key=lambda result: -result["execution_time"])[:12]:
        print_usage("  " + result["unique_id"].split(".")[2], Usage(result["execution_time"]))
    print(f"  The warehouse takes {build.warehouse.stat().st_size / 1e9:.2f} GB.")
