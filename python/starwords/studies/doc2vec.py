"""Trials of four classifiers on Doc2Vec vectors."""

import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from gensim.models.doc2vec import Doc2Vec
from gensim.models.doc2vec_corpusfile import d2v_train_epoch_dbow
from gensim.models.word2vec_corpusfile import CythonLineSentence, CythonVocab
from numpy.typing import NDArray
from sklearn.base import BaseEstimator, clone
from sklearn.linear_model import LogisticRegression
from sklearn.neighbors import KNeighborsClassifier
from sklearn.preprocessing import normalize
from sklearn.svm import LinearSVC

from starwords.answers.training.features import Features, Matrix
from starwords.errors import StarwordsError
from starwords.studies.rbf import RbfClassifier
from starwords.studies.trials import PREDICTIONS_SCHEMA, PredictFunction, run_trials


class Schedule(NamedTuple):
    epochs: int
    initial_rate: float
    # Every held-out review needs a vector, so inference uses few epochs at high rates.
    inference_rates: tuple[float, ...]


VECTOR_SIZE = 100
# A vector is updated once per word, so long texts converge in about half the epochs.
LONG_TEXT_WORDS = 150
SHORT_TEXT_SCHEDULE = Schedule(20, 0.025, (0.1, 0.075, 0.05, 0.025))
LONG_TEXT_SCHEDULE = Schedule(12, 0.05, (0.05, 0.025))

CLASSIFIERS = {
    "doc2vec_logistic": LogisticRegression(max_iter=1000),
    "doc2vec_linear_svm": LinearSVC(dual=False),
    "doc2vec_rbf_svm": RbfClassifier(),
    "doc2vec_knn": KNeighborsClassifier(n_neighbors=15),
}


def compare_doc2vec(trials: pd.DataFrame, task_reviews: pd.DataFrame, texts: pa.Table) -> pa.Table:
    if trials.empty:
        return PREDICTIONS_SCHEMA.empty_table()
    models = {
        name: partial(_fit_classifier, classifier) for name, classifier in CLASSIFIERS.items()
    }
    features = embed_texts(texts)
    run_task = partial(run_trials, task_reviews=task_reviews, features=features, models=models)
    # This model usually finishes last, so its tasks run in parallel on the idle cores.
    with ThreadPoolExecutor() as pool:
        return pa.concat_tables(pool.map(run_task, (group for _, group in trials.groupby("task"))))


def embed_texts(texts: pa.Table) -> Features:
    """Train Doc2Vec on the rows that aren't held out, and infer a vector for every row."""
    texts = texts.sort_by("sample_order")
    # With a corpus file, gensim releases the GIL for a whole epoch, so other dbt models can run.
    with TemporaryDirectory() as directory:
        path = Path(directory, "words.txt")
        _check_readable(path)
        start_time = time.perf_counter()
        _write_lines(path, texts.filter(pc.invert(texts["is_held_out"])))
        model = _train_model(path)
        fit_seconds = time.perf_counter() - start_time

        has_words = _write_lines(path, texts)
        vectors = np.zeros((len(texts), VECTOR_SIZE))
        if len(model.wv):
            vectors[has_words] = normalize(_infer_vectors(model, path, has_words.sum()))
    return Features(pd.Index(texts["review_key"]), vectors, fit_seconds)


def _check_readable(path: Path) -> None:
    """Raise an error if gensim can't open `path`, since training would then loop forever."""
    path.write_text("word")
    if CythonLineSentence(str(path).encode(errors="replace")).read_sentence() != [b"word"]:
        raise StarwordsError(
            f"gensim can't open files in {path.parents[1]}. "
            "Set TMPDIR to a directory whose path has only ASCII characters."
        )


def _write_lines(path: Path, texts: pa.Table) -> NDArray[np.bool_]:
    """Write the non-empty `texts` to `path` and return their mask. gensim skips empty lines."""
    lines = texts["spaced_words"].to_pylist()
    path.write_bytes("".join(f"{line}\n" for line in lines if line).encode())
    return np.array([bool(line) for line in lines])


def _train_model(path: Path) -> Doc2Vec:
    # With more than one worker, the vectors are nondeterministic.
    model = Doc2Vec(dm=0, vector_size=VECTOR_SIZE, min_count=2, workers=1)
    model.build_vocab(corpus_file=str(path))
    if len(model.wv):
        schedule = _select_schedule(model)
        model.alpha = model.min_alpha_yet_reached = schedule.initial_rate
        model.train(
            corpus_file=str(path),
            total_examples=model.corpus_count,
            total_words=model.corpus_total_words,
            epochs=schedule.epochs,
        )
    return model


def _select_schedule(model: Doc2Vec) -> Schedule:
    has_long_texts = model.corpus_total_words >= LONG_TEXT_WORDS * model.corpus_count
    return LONG_TEXT_SCHEDULE if has_long_texts else SHORT_TEXT_SCHEDULE


def _infer_vectors(model: Doc2Vec, path: Path, text_count: int) -> Matrix:
    """Infer vectors from zeros. gensim's `infer_vector` is seeded by a per-process hash."""
    vectors = np.zeros((text_count, VECTOR_SIZE), np.float32)
    work, hidden = np.zeros((2, VECTOR_SIZE), np.float32)
    vocabulary = CythonVocab(model.wv)
    model.epochs = 1
    for rate in _select_schedule(model).inference_rates:
        model.alpha = model.min_alpha = rate
        d2v_train_epoch_dbow(
            model,
            str(path),
            offset=0,
            start_doctag=0,
            _cython_vocab=vocabulary,
            _cur_epoch=0,
            _expected_examples=text_count,
            _expected_words=path.stat().st_size,  # An upper bound, to read the whole file.
            work=work,
            neu1=hidden,
            docvecs_count=text_count,
            learn_words=False,
            learn_hidden=False,
            doctag_vectors=vectors,
            doctags_lockf=model.dv.vectors_lockf,
        )
    return vectors


def _fit_classifier(
    classifier: BaseEstimator, vectors: Matrix, reviews: pd.DataFrame
) -> PredictFunction:
    predict: PredictFunction = clone(classifier).fit(vectors, reviews["label"].to_numpy()).predict
    return predict
