"""End-to-end time of the length and volume study, from CSV."""

import shutil
from pathlib import Path

from benchmarks.corpus import Corpus
from benchmarks.measure import AFINN_PATH, print_usage, run_build, time_peer


def run_benchmark(corpus: Corpus, directory: Path) -> None:
    reviews = corpus.write_file(directory / "reviews.csv", "stars, text")
    baseline = run_build(directory / "starwords", reviews, "+length_volume_effects").usage
    print_usage("starwords, every review, six scorers, ten draws", baseline)
    if shutil.which("Rscript"):
        tidytext_usage = time_peer("tidytext_study.R", reviews, AFINN_PATH)
        print_usage("tidytext, balanced reviews, one scorer, one draw", tidytext_usage, baseline)
