"""Draws samples of words with replacement, to measure the variance of their mean score."""

import numpy as np
import pandas as pd
import pyarrow as pa

SAMPLE_SIZES = np.arange(25, 5001, 25)
DRAWS_PER_SIZE = 250

DRAWS_SCHEMA = pa.schema(
    {"scorer": pa.string()}
    | dict.fromkeys(["sample_words", "draw_number", "positive_words", "negative_words"], pa.int32())
)


def draw_words(word_pool: pd.DataFrame) -> pa.Table:
    """Return the positive and negative word counts of each draw, by scorer and sample size.

    A word is positive, negative or unscored, so two binomial draws are equivalent to a sample.
    """
    sample_words = np.repeat(SAMPLE_SIZES, DRAWS_PER_SIZE)
    draw_number = np.tile(np.arange(1, DRAWS_PER_SIZE + 1), len(SAMPLE_SIZES))
    tables = [DRAWS_SCHEMA.empty_table()]
    for pool in word_pool.to_dict("records"):
        # RandomState's stream is stable across NumPy versions, unlike Generator's.
        rng = np.random.RandomState(pool["draw_seed"] % 2**32)
        valued_words = rng.binomial(sample_words, pool["valued_share"])
        positives = rng.binomial(valued_words, pool["positive_share"])
        scorer = pa.repeat(pool["scorer"], len(sample_words))
        columns = [scorer, sample_words, draw_number, positives, valued_words - positives]
        tables.append(pa.table(columns, schema=DRAWS_SCHEMA))
    return pa.concat_tables(tables)
