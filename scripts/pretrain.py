"""Fits the pretrained model to rated English corpora, and writes it into the project.

Run it again when the tokeniser or rules_tuned changes, since the weights depend on both.
"""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

import duckdb
import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import ArrayLike
from scipy.sparse import csr_array, hstack
from sklearn.linear_model import LogisticRegression, SGDClassifier
from sklearn.metrics import roc_auc_score
from starwords.answers.training.features import build_term_features, count_terms
from starwords.answers.training.pretrained import STARS
from starwords.answers.training.thresholds import Floats, Labels, scale_terms
from starwords.commands.build import build
from starwords.warehouse.paths import PRETRAINED_DIR, PROJECT_DIR

# Requiring a term in several corpora excludes personal names and product-specific terms.
MIN_CORPORA = 3
MIN_REVIEWS_PER_CORPUS = 2
MAX_REVIEWS_PER_RATING = 6000
MAX_REVIEW_WEIGHT = 4
# Tuned by leave-one-corpus-out validation. More training overfits to the training corpora.
LEARNING_RATE = 0.4
EPOCHS = 8
RULES_SCALE = 0.1
# The rating distribution of a user's corpus is unknown, so calibration assumes a typical one.
RATING_SHARES = pd.Series([0.2, 0.12, 0.1, 0.2, 0.38], STARS)
RATINGS_SEED = PROJECT_DIR / "seeds/pretrained/pretrained_ratings.csv"

# A fifth of the training partition is excluded, so that `learned` can calibrate on this corpus.
_REVIEWS_SQL = """
    with sampled as (
        select
            review_key, text_hash, is_held_out,
            coalesce(stars, if(sentiment = 'negative', 1, if(sentiment = 'neutral', 3, 5))) as label
        from intermediate.int_split_reviews
        where is_held_out or text_hash % 5 > 0
        qualify row_number() over (partition by label, is_held_out order by sample_order) <= $limit
    ),
    tokenised as (
        select review_key, tokenize(text) as words
        from staging.stg_reviews semi join sampled using (review_key)
    )
    select
        $corpus as corpus, sampled.text_hash, is_held_out, label, word_count, score as rules_score,
        words || list_transform(range(1, len(words)), lambda i: words[i] || ' ' || words[i + 1])
            as terms
    from sampled
    inner join tokenised using (review_key)
    inner join intermediate.int_reviews using (review_key)
    inner join intermediate.int_review_scores using (review_key)
    where scorer = 'rules_tuned'
"""


def read_corpus(path: Path) -> pa.Table:
    """Read, split, tokenise and score `path`, as a build with default settings does."""
    with TemporaryDirectory() as directory:
        warehouse = Path(directory, "warehouse.duckdb")
        selection = ["+int_split_reviews", "+int_review_scores", "+tokenize"]
        build(warehouse, {"reviews": path.absolute()}, ["--select", *selection])
        with duckdb.connect(warehouse, read_only=True) as connection:
            parameters = {"corpus": path.stem, "limit": MAX_REVIEWS_PER_RATING}
            return connection.sql(_REVIEWS_SQL, params=parameters).to_arrow_table()


class Dataset:
    """The reviews of all corpora, with a feature column for each term and for `rules_score`."""

    def __init__(self, corpora: list[pa.Table]) -> None:
        table = pa.concat_tables(corpora)
        table = table.sort_by(
            [("text_hash", "ascending"), ("corpus", "ascending")]
        ).combine_chunks()
        term_lists = table["terms"].chunk(0)
        encoded = pc.dictionary_encode(term_lists.values)
        table = table.append_column(
            "term_ids", pa.ListArray.from_arrays(term_lists.offsets, encoded.indices)
        )
        self.terms = encoded.dictionary.to_pandas()
        self.reviews = table.drop_columns(["terms", "term_ids"]).to_pandas()
        self.features = build_term_features(count_terms(table, len(self.terms)), table)

    def select_rows(self, reviews: pd.DataFrame) -> csr_array:
        return self.features[reviews.index.to_numpy()]

    def find_shared_terms(self, reviews: pd.DataFrame) -> Labels:
        """Return the columns of the terms in at least MIN_CORPORA corpora, sorted by term."""
        corpus_counts = sum(
            np.bincount(self.select_rows(rows)[:, :-1].indices, minlength=len(self.terms))
            >= MIN_REVIEWS_PER_CORPUS
            for _, rows in reviews.groupby("corpus")
        )
        shared_terms = self.terms[corpus_counts >= MIN_CORPORA].sort_values()
        return np.asarray(shared_terms.index[~shared_terms.str.contains(r"\d{4}|(?:\d.*){5}")])


def fit_weights(dataset: Dataset, reviews: pd.DataFrame) -> Floats:
    """Fit a logistic regression of polarity on `reviews`, and return each column's weight."""
    columns = dataset.find_shared_terms(reviews)
    reviews = reviews.query("label != 3")
    is_positive = (reviews["label"] > 3).to_numpy()
    review_weights = _compute_sample_weights(reviews["corpus"], is_positive)

    features = dataset.select_rows(reviews)
    terms, scales = scale_terms(features[:, columns], is_positive.astype(int), review_weights)
    rules_scale = RULES_SCALE / features[:, [-1]].toarray().std()
    model = SGDClassifier(
        loss="log_loss",
        penalty=None,
        learning_rate="constant",
        eta0=LEARNING_RATE,
        average=True,
        shuffle=False,
        max_iter=EPOCHS,
        tol=None,
    )
    rows = hstack([terms, features[:, [-1]] * rules_scale], "csr", np.float32)
    model.fit(rows, is_positive, sample_weight=review_weights)

    weights = np.zeros(dataset.features.shape[1])
    weights[[*columns, -1]] = model.coef_[0] * np.append(scales, rules_scale)
    return weights


def _compute_sample_weights(corpora: pd.Series, classes: ArrayLike) -> Floats:
    """Balance `classes` in each corpus, so that topic words don't encode its class distribution.

    A corpus is weighted by the square root of its size. Weights are capped at MAX_REVIEW_WEIGHT.
    """
    corpus_sizes = corpora.groupby(corpora).transform("size")
    class_sizes = corpora.groupby([corpora, classes]).transform("size")
    weights = (np.sqrt(corpus_sizes) / class_sizes).to_numpy(np.float32)
    return np.asarray(np.minimum(weights / weights.mean(), MAX_REVIEW_WEIGHT))


def cross_validate_margins(dataset: Dataset) -> pd.Series:
    """Return each review's margin from a fit that excludes its corpus."""
    margins = pd.Series(0.0, dataset.reviews.index)
    for corpus, reviews in dataset.reviews.groupby("corpus"):
        training = dataset.reviews[
            ~dataset.reviews["is_held_out"] & (dataset.reviews["corpus"] != corpus)
        ]
        margins[reviews.index] = dataset.select_rows(reviews) @ fit_weights(dataset, training)
        test_reviews = reviews.query("is_held_out and label != 3")
        auc = roc_auc_score(test_reviews["label"] > 3, margins[test_reviews.index])
        print(f"{corpus}, held out: AUC {auc:.3f} on {len(test_reviews):,} reviews", flush=True)
    return margins


def fit_ratings(reviews: pd.DataFrame, margins: pd.Series) -> pd.DataFrame:
    """Fit each rating's intercept and slope on `margins`, using corpora with all five ratings."""
    reviews = reviews.groupby("corpus").filter(lambda rows: rows["label"].nunique() == len(STARS))
    weights = _compute_sample_weights(reviews["corpus"], reviews["label"])
    shares = np.bincount(reviews["label"], weights)[STARS] / weights.sum()
    model = LogisticRegression(class_weight=(RATING_SHARES / shares).to_dict())
    model.fit(margins[reviews.index].to_frame(), reviews["label"], weights)
    ratings = {
        "class_share": RATING_SHARES,
        "intercept": model.intercept_,
        "slope": model.coef_[:, 0],
    }
    return pd.DataFrame(ratings)


def write_model(dataset: Dataset, margins: pd.Series) -> None:
    training = dataset.reviews.query("not is_held_out")
    weights = fit_weights(dataset, training)

    terms = pd.DataFrame({"term": dataset.terms, "weight": weights[:-1].round(3)})
    terms = terms.loc[dataset.find_shared_terms(training)]
    texts = training.query("label != 3")[["text_hash"]].drop_duplicates()
    for name, table in {"terms": terms, "texts": texts}.items():
        table.to_parquet(PRETRAINED_DIR / f"{name}.parquet", index=False, compression="zstd")

    ratings = fit_ratings(training, margins).assign(rules_score_weight=weights[-1])
    ratings.insert(0, "train_reviews", training["label"].value_counts())
    ratings.round(4).to_csv(RATINGS_SEED, index_label="label")
    print(f"Wrote {len(terms):,} terms, fitted on {len(texts):,} texts.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path, nargs="+", help="any inputs that starwords reads")
    options = parser.parse_args()
    if len(options.corpora) <= MIN_CORPORA:
        parser.error(f"corpora has {len(options.corpora)} paths. Pass at least {MIN_CORPORA + 1}.")

    dataset = Dataset([read_corpus(path) for path in options.corpora])
    write_model(dataset, cross_validate_margins(dataset))


if __name__ == "__main__":
    main()
