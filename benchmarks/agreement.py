"""Agreement of scores with the ratings, the vaderSentiment package and tidytext."""

import shutil
import string
from pathlib import Path

import duckdb
from sklearn.metrics import roc_auc_score
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

from benchmarks.corpus import Corpus
from benchmarks.measure import AFINN_PATH, run_build, time_peer

_VADER_REVIEWS = 6000

# Text on which starwords should equal tidytext: no AFINN phrase, markup, underscore, non-ASCII
# apostrophe or non-Latin script, no full stop or colon between letters, and no normalised word or
# symbol token. `@` is excluded since ICU 72, which Debian's tidytext uses, treats it as a letter.
_IS_PLAIN_SQL = r"""
    not regexp_matches(text, '\pL[.:]\pL|[_’‘´`@]|<[/a-zA-Z]|&#?\w+;|[^\x00-\x{{24f}}\pP\pS\pZ]')
    and not regexp_matches(text, '#\pL')
    and not exists (
        from unnest(tokenize(text)) as words (word)
        where not regexp_matches(word, '^[\pL\pN]')
            or not contains(lower(text), word)
    )
    and not regexp_matches(lower(text), '{repeated_letters}')
    and not exists (
        from intermediate.int_lexicon_terms
        where lexicon = 'afinn' and term_words > 1
            and contains(lower(replace(text, '-', ' ')), term)
    )
""".format(repeated_letters="|".join(letter * 3 for letter in string.ascii_lowercase))


def run_benchmark(corpus: Corpus, directory: Path) -> None:
    selection = ["+reviews", "+review_scores", "+scorer_comparison", "+tokenize"]
    build = run_build(directory / "starwords", corpus.path, *selection)
    with duckdb.connect(build.warehouse, read_only=True) as warehouse:
        warehouse.sql("""
            select scorer, round(columns('^(auc|accuracy|(negative|positive)_recall.*)$'), 3)
            from scorer_comparison
        """).show(max_width=200)
        _compare_with_vader(warehouse)
        if shutil.which("Rscript"):
            _compare_with_tidytext(warehouse, corpus.write_file(directory / "reviews.csv"))


def _compare_with_vader(warehouse: duckdb.DuckDBPyConnection) -> None:
    reviews = warehouse.sql(f"""
        select distinct on (text) text, sentiment = 'positive' as is_positive, score
        from reviews inner join review_scores using (review_id)
        where scorer = 'rules_tuned' and sentiment <> 'neutral'
        order by md5(text), review_id
        limit {_VADER_REVIEWS}
    """).df()
    analyzer = SentimentIntensityAnalyzer()
    compound = [analyzer.polarity_scores(text)["compound"] for text in reviews["text"]]
    print(
        f"  Area under the curve on {len(reviews):,} texts:"
        f" rules_tuned {roc_auc_score(reviews['is_positive'], reviews['score']):.3f},"
        f" vaderSentiment {roc_auc_score(reviews['is_positive'], compound):.3f}"
    )


def _compare_with_tidytext(warehouse: duckdb.DuckDBPyConnection, reviews: Path) -> None:
    tidytext_path = reviews.with_name("tidytext.csv")
    time_peer("tidytext_scores.R", reviews, AFINN_PATH, tidytext_path)
    [(count, share)] = warehouse.execute(
        f"""
        select count(*), avg((
            reviews.word_count = coalesce(tidytext.word_count, 0)
            and review_scores.score = coalesce(tidytext.score, 0)
        )::integer)
        from reviews
        inner join review_scores using (review_id)
        left join read_csv(?, types = {{'review_id': 'varchar'}}) as tidytext using (review_id)
        where scorer = 'afinn' and {_IS_PLAIN_SQL}
        """,
        [str(tidytext_path)],
    ).fetchall()
    print(f"  Word count and AFINN sum equal tidytext's on {share:.3%} of {count:,} plain texts")
