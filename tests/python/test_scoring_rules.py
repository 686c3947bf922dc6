"""Each rule on a sentence, against a precomputed score. In Bing, good is 1 and bad is -1."""

import random

import duckdb
import pandas as pd
import pytest
from sklearn.metrics import roc_auc_score
from test_words import EXPECTED_WORDS

CASES = {
    "values_are_summed": ("afinn", "Good, good, but awful", 3 + 3 - 3),
    "a_text_without_words_scores_zero": ("afinn", "?!", 0),
    "any_letter_case_matches": ("afinn", "gOOd GOOD Good", 9),
    "a_plain_lexicon_ignores_rules": ("bing", "not so GOOD", 1),
    "a_phrase_matches": ("afinn", "It does not work.", -3),
    "a_hyphenated_entry_matches": ("bing", "second-class", -1),
    "a_phrases_words_are_not_counted_again": ("afinn", "no fun", -3),
    "a_phrase_covers_words_only_in_its_lexicon": ("bing", "no fun", 1),
    "a_phrase_stops_at_a_clause_end": ("afinn", "No. Fun!", -1 + 4),
    "a_long_phrase_stops_at_a_clause_end": ("afinn", "It does, not work", 0),
    "the_first_of_two_overlapping_phrases_has_precedence": ("afinn165", "best damn good", 4 + 3),
    "a_long_phrase_can_end_a_text": ("rules", "I can't recommend it enough", 1),
    "an_entry_with_symbols_never_matches": ("bing", "a f k sh t bull anti", 0),
    "a_word_in_both_lists_counts_as_neither": ("bing", "envious", 0),
    "an_expression_can_be_positive": ("rules", "The cake is to die for", 1),
    "an_expression_can_be_negative": ("rules", "Never again", -1),
    "an_ambiguous_word_counts_after_its_cue": ("rules", "I like it", 1),
    "an_ambiguous_word_does_not_count_elsewhere": ("rules", "It tastes like soap", 0),
    "an_ambiguous_word_can_be_negated": ("rules", "I don't like it", -1),
    "not_negates": ("rules", "not good", -1),
    "no_negates": ("rules", "no problems", 1),
    "never_negates": ("rules", "never bad", 1),
    "a_straight_apostrophe_negates": ("rules", "wasn't good", -1),
    "a_curly_apostrophe_negates": ("rules", "wasn’t good", -1),
    "a_missing_apostrophe_negates": ("rules", "wasnt good", -1),
    "negation_applies_at_distance_two": ("rules", "not a good idea", -1),
    "negation_does_not_apply_at_distance_three": ("rules", "not at all good", 1),
    "negation_ignores_quotation_marks": ("rules", 'not  "good"', -1),
    "negation_stops_at_a_comma": ("rules", "No, good", 1),
    "negation_stops_at_a_full_stop": ("rules", "Not there.Good", 1),
    "negation_stops_at_a_dash": ("rules", "Not mine - good", 1),
    "negation_stops_at_a_line_break": ("rules", "No parking\ngood pool", 1),
    "negation_stops_at_but": ("rules", "not but good", 1),
    "not_only_does_not_negate": ("rules", "not only good", 1),
    "each_occurrence_has_its_own_context": ("rules", "good, not good, good", 1 - 1 + 1),
    "a_confirmer_triples": ("rules", "so good", 3),
    "a_confirmer_applies_only_to_the_next_word": ("rules", "so the good", 1),
    "capitals_count_five_times": ("rules", "BAD", -5),
    "a_first_capital_is_not_emphasis": ("rules", "Bad", -1),
    "weights_multiply": ("rules", "not so GOOD!", -1 * 3 * 5),
    "lexicon_values_are_a_weighted_sum": ("rules_tuned", "good", 0.5 * 1 + 0.25 * 3),
    "negative_weight_applies": ("rules_tuned", "bad", -1.25 * 1.5),
    "contrast_weight_applies": ("rules_tuned", "but it is good", -0.25 * 1.5 + 1.25 * 1.5),
}

# Phrases, partial phrases and rule words, which often overlap in a random sequence.
FRAGMENTS = [
    "no fun",
    "best damn",
    "damn good",
    "does not work",
    "to die for",
    "can't recommend it",
]
FRAGMENTS += [
    "enough",
    "not",
    "so",
    "but",
    "only",
    "I",
    "like",
    "good",
    "GOOD,",
    "bad.",
    "fun",
    "the",
]
SEPARATORS = [" "] * 20 + ["  ", "-", " - ", "... ", "!", ",", ' "', "' ", " (", "). ", "/", "\n"]
SEPARATORS += [" 4.5-"]
MULTI_SENTENCE_TEXT = (
    "Fine (mostly). Lovely screen, but the battery is NOT good!! 4.5 stars - no fun"
)
EDGE_CASE_TEXTS = [text for text in EXPECTED_WORDS if text]  # The loader rejects an empty text.
RANDOM_TEXT_COUNT = 498
REVIEW_COUNT = len(CASES) + 3 + len(EDGE_CASE_TEXTS) + RANDOM_TEXT_COUNT


@pytest.fixture(scope="module")
def scored_warehouse(build_models):
    """A corpus of CASES, with their names as review_id, tokeniser edge cases and random texts."""
    generator = random.Random(0)
    texts = {name: text for name, (_, text, _) in CASES.items()}
    texts |= {"sentences": MULTI_SENTENCE_TEXT, "punctuation": "Café... 4.5 stars?! Yes!!"}
    texts |= {f"edge case {index}": text for index, text in enumerate(EDGE_CASE_TEXTS)}
    # Longer than score_text's largest chunk, with rules that apply across chunk boundaries.
    texts["long"] = " ".join(generator.choices([*FRAGMENTS, "used to be", "nobody", "but"], k=9000))
    for number in range(RANDOM_TEXT_COUNT):
        fragments = generator.choices(FRAGMENTS, k=12)
        texts[f"r{number}"] = "".join(
            fragment + generator.choice(SEPARATORS) for fragment in fragments
        )
    models = ["reviews", "review_scores", "tokenize"]
    models += ["sentiment_score", "explain_score"]
    return build_models(models, pd.DataFrame(texts.items(), columns=["review_id", "text"]))


@pytest.mark.parametrize("name", CASES)
def test_rule_gives_the_expected_score(scored_warehouse, name):
    scorer, text, expected = CASES[name]
    query = "select score from review_scores where review_id = ? and scorer = ?"
    assert scored_warehouse.query(query, name, scorer).score.tolist() == [expected]
    assert (
        scored_warehouse.query("select sentiment_score(?, ?) as score", text, scorer).score[0]
        == expected
    )


def test_review_scores_equal_the_aggregates_of_explain_score(scored_warehouse):
    stored_rows = scored_warehouse.query("from review_scores order by all")
    explained_rows = scored_warehouse.query("""
        select review_id, scorer, round(coalesce(sum(value), 0), 6) as score,
            count(*) filter (value > 0) as positive_words,
            count(*) filter (value < 0) as negative_words
        from reviews
        inner join review_scores using (review_id)
        left join lateral (from explain_score(text, scorer)) on true
        group by all
        order by all
    """)
    assert len(stored_rows) == 6 * REVIEW_COUNT
    pd.testing.assert_frame_equal(stored_rows, explained_rows, check_dtype=False)


def test_explain_score_numbers_the_words_across_chunks(scored_warehouse):
    matches = scored_warehouse.query("""
        select word_number, term from reviews, explain_score(text, 'rules_tuned')
        where review_id = 'long'
    """)
    [words] = scored_warehouse.query(
        "select tokenize(text) as words from reviews where review_id = 'long'"
    ).words

    assert matches.word_number.max() > 9000
    assert matches.word_number.is_unique
    for word_number, term in matches.to_numpy():
        assert list(words[word_number - 1 :][: len(term.split())]) == term.split()


def test_normalized_text_marks_sentences_and_clauses(scored_warehouse):
    texts = scored_warehouse.query("""
        select normalized_text
        from intermediate.int_text_tokens inner join intermediate.int_reviews using (text_hash)
        where review_id = 'sentences'
    """)
    expected = " Fine, mostly. Lovely screen, but the battery is NOT good. 4.5 stars, no fun "
    assert texts.normalized_text.item() == expected


def test_normalized_text_and_word_count_equal_tokenize(scored_warehouse):
    texts = scored_warehouse.query("""
        select normalized_text, word_count, tokenize(text) as expected_words
        from staging.stg_reviews inner join intermediate.int_text_tokens using (text_hash)
    """)
    expected_words = [list(words) for words in texts.expected_words]
    actual_words = [
        text.lower().replace(". ", " ").replace(", ", " ").split() for text in texts.normalized_text
    ]
    assert len(texts) == REVIEW_COUNT
    assert actual_words == expected_words
    assert texts.word_count.tolist() == [len(words) for words in expected_words]


def test_punctuation_is_counted_before_normalization(scored_warehouse):
    counts = scored_warehouse.query("""
        select full_stops, exclamation_marks, question_marks
        from intermediate.int_text_tokens inner join intermediate.int_reviews using (text_hash)
        where review_id = 'punctuation'
    """)
    assert counts.to_numpy().tolist() == [[4, 3, 1]]


def test_explain_score_lists_the_terms_and_applied_rules(shared_warehouse):
    terms = shared_warehouse.query("from explain_score('Bad start. Not so GOOD', 'rules')")
    assert terms.to_numpy().tolist() == [
        [1, "bad", -1, False, False, False, False, -1],
        [5, "good", 1, True, True, True, False, -15],
    ]


def test_explain_score_of_a_stored_review_sums_to_its_score(shared_warehouse):
    totals = shared_warehouse.query("""
        select any_value(score) as score, round(sum(value), 6) as total
        from reviews inner join review_scores using (review_id), explain_score(text, scorer)
        where review_id = 'r7'
        group by scorer
    """)
    assert len(totals) == 6
    assert totals.score.equals(totals.total)


def test_function_equals_the_table_on_columns(shared_warehouse):
    scores = shared_warehouse.query("""
        select score, sentiment_score(text, scorer) as function_score
        from (from reviews order by review_id limit 200)
        inner join review_scores using (review_id)
    """)
    assert len(scores) == 200 * 6
    assert scores.score.equals(scores.function_score)


def test_null_text_has_no_score(shared_warehouse):
    assert shared_warehouse.query(
        "select sentiment_score(null, 'afinn') is null as is_null"
    ).is_null[0]


def test_an_unknown_scorer_raises_an_error_with_its_name(shared_warehouse):
    with pytest.raises(duckdb.Error, match="no scorer named affin"):
        shared_warehouse.query("select sentiment_score('good', 'affin')")


def test_comparison_equals_scikit_learn(shared_warehouse):
    reviews = shared_warehouse.query("""
        from reviews inner join review_scores using (review_id)
        where scorer = 'afinn' and sentiment is not null
    """)
    polar_reviews = reviews[reviews.sentiment != "neutral"]
    is_predicted_negative = reviews.score < 0
    row = shared_warehouse.query("from scorer_comparison where scorer = 'afinn'").iloc[0]

    assert row.auc == pytest.approx(
        roc_auc_score(polar_reviews.sentiment == "positive", polar_reviews.score)
    )
    assert row.negative_recall == pytest.approx(is_predicted_negative[reviews.stars <= 2].mean())
    assert row.negative_recall_by_stars == pytest.approx(
        is_predicted_negative.groupby(reviews.stars).mean()[[1, 2]].mean()
    )
    assert row.majority_accuracy == reviews.sentiment.value_counts(normalize=True).max()
