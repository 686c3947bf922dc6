"""The `lexicons` setting: file layouts, matching and validation."""

import pandas as pd
import pytest

TEXTS = {
    "a": "Crisp crust, soggy middle",
    "b": "It is null and true",
    "c": "Not bad at all. A+ for f k",
}

# Each gives crisp 1.5 or positive, and soggy -2 or negative.
LAYOUTS = {
    "comma": ("word,value\ncrisp,1.5\nsoggy,-2\n", -0.5),
    "tabs_without_header": ("crisp\t1.5\nsoggy\t-2", -0.5),
    "excel": ('\ufeffMy menu words;\r\n;\r\nWord;Value\r\n"Crisp" ;1,5\r\nSOGGY;-2\r\n\r\n', -0.5),
    "duplicate_rows": ('"crisp","1.5"\n"crisp","1.5"\n"soggy","-2"\n', -0.5),
    "labels": ("word,sentiment\ncrisp,Positive\nsoggy,negative\nmiddle,NEGATIVE\n", -1),
}
NRC = """null\tnegative\t1
null\tpositive\t0
true\tjoy\t1
true\tpositive\t1
is\tpositive\t1
is\tnegative\t1
and\tpositive\t0
it\tpositive\t1
"""
PHRASES = "bad,-1\nnot bad,2\nbad at all,10\nall,100\na+,1000\nf**k,1000\n"


def write_lexicon(directory, name, content):
    path = directory / f"it's {name}.csv"
    path.write_bytes(content.encode())
    return path


@pytest.fixture(scope="module")
def lexicon_warehouse(build_models, tmp_path_factory):
    directory = tmp_path_factory.mktemp("lexicons")
    contents = {name: layout[0] for name, layout in LAYOUTS.items()}
    contents |= {"nrc": NRC, "phrases": PHRASES, "lex1": "crisp,1\n"}
    lexicons = {name: write_lexicon(directory, name, content) for name, content in contents.items()}
    lexicons["brackets"] = write_lexicon(directory, "lex[1]", "crisp,7\n")
    reviews = pd.DataFrame(TEXTS.items(), columns=["review_id", "text"])
    return build_models(["review_scores"], reviews, lexicons=lexicons)


def get_scores(warehouse, scorer, review_id):
    query = """
        select score, positive_words, negative_words from review_scores
        where scorer = ? and review_id = ?
    """
    return warehouse.query(query, scorer, review_id).iloc[0].tolist()


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_layout_is_parsed(lexicon_warehouse, layout):
    assert get_scores(lexicon_warehouse, layout, "a")[0] == LAYOUTS[layout][1]


def test_nrc_counts_flagged_polarities_and_keeps_null_and_true(lexicon_warehouse):
    assert get_scores(lexicon_warehouse, "nrc", "b") == [1, 2, 1]


def test_a_path_is_not_expanded_as_a_glob(lexicon_warehouse):
    assert get_scores(lexicon_warehouse, "brackets", "a") == [7, 1, 0]


def test_the_longest_phrase_has_precedence_and_symbols_never_match(lexicon_warehouse):
    assert get_scores(lexicon_warehouse, "phrases", "c") == [10, 1, 0]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("crisp,1\nCrisp,2\n", 'has conflicting values for "crisp"'),
        ("crisp,1\nsoggy,very bad\n", "has an invalid format at line 2: soggy,very bad"),
        (None, "Check that the file exists"),
    ],
)
def test_an_invalid_lexicon_fails_the_build_and_preserves_the_results(
    lexicon_warehouse, content, message
):
    path = (
        write_lexicon(lexicon_warehouse.directory, "bad", content)
        if content
        else lexicon_warehouse.directory / "missing.csv"
    )
    previous_scores = lexicon_warehouse.query("from review_scores order by all")

    log = lexicon_warehouse.build_expecting_error(
        "-s", "stg_user_lexicon_lines+,+review_scores", lexicons={"menu": path}
    )
    assert message in " ".join(log.split())
    assert lexicon_warehouse.query("from review_scores order by all").equals(previous_scores)
