import os
import tempfile

import pyarrow as pa
import pytest
from starwords.errors import StarwordsError
from starwords.studies.doc2vec import embed_texts

TEXTS = pa.table(
    {
        "review_key": [1, 2],
        "sample_order": [1, 2],
        "is_held_out": [False, True],
        "spaced_words": ["good good room room", "good room"],
    }
)


def test_a_temporary_directory_that_gensim_cannot_open_is_an_error(tmp_path, monkeypatch):
    """The name is encoded in cp1252, as on Windows, but gensim encodes paths as UTF-8."""
    directory = tmp_path / os.fsdecode("José".encode("cp1252"))
    directory.mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(directory))

    with pytest.raises(StarwordsError, match="Set TMPDIR"):
        embed_texts(TEXTS)
