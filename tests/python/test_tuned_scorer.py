"""rules_tuned on informal text, in the tables, the functions and the browser."""

import json
import random
import subprocess

import pandas as pd
import pytest
from warehouses import ROOT, require_program

SENTENCES = pd.read_csv(ROOT / "tests/python/inputs/sentences.csv")
CUSTOM_WORDS = "word,value\nwobbly bits,-2\nfire,0\ngood,4\n🦆,1.5\n:D,3\nlike,2\nA+,5\nmeh!!,-1\n"
SEPARATORS = [" "] * 12 + [", ", "! ", " but ", " not ", " so ", " only ", "-", "/"]

# "Tidy" is 0.5 and "cracks" -0.5. negation_weight is 0.75, and negative_weight is 1.5.
CASES = {
    "a_frame_negates_a_distant_term": ("None of the rooms were tidy", -0.5 * 0.75 * 1.5),
    "a_frame_has_a_limited_scope": ("None of us knew that the old rooms were tidy", 0.5),
    "a_frame_stops_at_a_clause_end": ("Nobody came. Tidy", 0.5),
    "a_frame_stops_at_a_contrast": ("Nobody came yet tidy", 0.5 * 1.5),
    "a_negator_cancels_a_negating_frame": ("Nobody is hardly tidy", 0.5),
    "a_doubt_frame_negates_a_positive_term": ("If only it were tidy", -0.5 * 0.75 * 1.5),
    "a_doubt_frame_preserves_a_negative_term": ("If only for the cracks", -0.5 * 1.5),
    "an_affirming_frame_overrides_its_negator": ("Nothing short of tidy", 0.5),
    "the_nearest_frame_has_precedence": ("Nobody is nothing but tidy", 0.5 * 1.5),
    "an_emoji_is_not_negated": ("hardly 🦆", 1.5),
    "a_numeric_rating_counts": ("1/10", -1.5 * 1.5),
    "a_range_or_a_date_is_not_a_rating": ("1-10 on 1/10/2024", 0),
    "an_apostrophe_may_be_missing": ("wont be returning", -1 * 1.5),
    "a_custom_phrase_matches": ("Wobbly bits", -2 * 1.5),
    "a_custom_word_overrides": ("good", 4),
    "a_custom_word_needs_no_cue": ("like", 2),
    "a_custom_emoticon_counts": ("so :D", 3),
    "a_value_of_zero_disables_a_word": ("Fire", 0),
}


@pytest.fixture(scope="module")
def tuned_warehouse(build_models, tmp_path_factory):
    """A corpus of SENTENCES and of random 4-grams from them, in which the rules often interact."""
    generator = random.Random(0)
    words = [*" ".join(SENTENCES.text).split(), "GOOD", "很好", "NEVER"]
    start_indexes = [generator.randrange(len(words)) for _ in range(6000)]
    ngrams = [
        " ".join(words[start : start + 4]) + generator.choice(SEPARATORS) for start in start_indexes
    ]
    texts = {*SENTENCES.text, *("".join(ngrams[offset::2000]) for offset in range(2000))}

    custom_words_path = tmp_path_factory.mktemp("custom_words") / "words.csv"
    custom_words_path.write_text(CUSTOM_WORDS, encoding="utf-8")
    models = ["reviews", "review_scores", "sentiment_score"]
    models += ["clause_rules", "tuned_terms", "tuned_rules"]
    reviews = pd.DataFrame({"text": sorted(texts)})
    return build_models(models, reviews, custom_words=custom_words_path)


def get_score(warehouse, text, scorer="rules_tuned"):
    return warehouse.query("select sentiment_score(?, ?) as score", text, scorer).score[0]


@pytest.fixture(scope="module")
def scores(tuned_warehouse):
    return tuned_warehouse.query("""
        select text, score, sentiment_score(text, 'rules_tuned') as function_score
        from reviews inner join review_scores using (review_id)
        where scorer = 'rules_tuned'
    """)


@pytest.mark.parametrize("name", CASES)
def test_rule_gives_the_expected_score(tuned_warehouse, name):
    text, expected = CASES[name]
    assert get_score(tuned_warehouse, text) == expected


@pytest.mark.parametrize(
    ("text", "sign"), [("We will not be coming back", -1), ("I'd buy it again", 1)]
)
def test_rules_scores_repurchase_intent(tuned_warehouse, text, sign):
    assert get_score(tuned_warehouse, text, "rules") == sign


def test_custom_words_and_emoji_do_not_affect_plain_lexicons(tuned_warehouse):
    assert get_score(tuned_warehouse, "good 🦆 😍 :) 10/10", "afinn") == 3


def test_unmatchable_entries_are_logged(tuned_warehouse):
    assert (
        "can never match, because they aren't sequences of words: A+, meh!!" in tuned_warehouse.log
    )


def test_most_sentences_of_each_kind_have_the_expected_sign(scores):
    scored_sentences = SENTENCES.merge(scores)
    is_correct = scored_sentences.score * scored_sentences.sign > 0
    assert len(scored_sentences) == 100
    assert is_correct.groupby(scored_sentences.kind).mean().min() >= 0.75


def test_the_function_equals_the_table(scores):
    assert scores.function_score.tolist() == scores.score.tolist()


def test_the_javascript_scorer_equals_the_table(tuned_warehouse, scores):
    tables = ["clause_rules order by step", "tuned_terms", "tuned_rules"]
    rows = [
        json.loads(tuned_warehouse.query(f"from {name}").to_json(orient="records"))
        for name in tables
    ]
    script = f"""
        import {{ readFileSync }} from 'node:fs';
        import {{ createScorer }} from '{(ROOT / "reports/components/score.js").as_uri()}';
        const [texts, clauseRules, terms, [rules]] = JSON.parse(readFileSync(0, 'utf8'));
        console.log(JSON.stringify(texts.map(createScorer(clauseRules, terms, rules))));
    """
    output = subprocess.check_output(
        [require_program("node"), "--input-type=module", "--eval", script],
        input=json.dumps([scores.text.tolist(), *rows]).encode(),
    )
    browser_scores = dict(zip(scores.text, json.loads(output), strict=True))
    assert browser_scores == pytest.approx(
        dict(zip(scores.text, scores.score, strict=True)), abs=1e-6
    )
