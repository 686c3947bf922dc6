{# A query for the model inputs of each of `reviews` (review_key, text_hash), whose texts are distinct. #}
{% macro select_review_terms(reviews) -%}
    with

    term_lists as (
        select
            text_key as text_hash,
            max(word_count) as word_count,
            list_concat(
                list(word_terms.term_id) filter (where word_terms.term_id is not null),
                list(pair_terms.term_id) filter (where pair_terms.term_id is not null)
            ) as term_ids
        from ({{ select_word_pairs('select text_hash as text_key, words from (' ~ select_words(reviews) ~ ')') }})
        {{ join_terms(ref('starwords', 'int_vocabulary')) }}
        group by text_key
    )

    select reviews.review_key, term_lists.word_count, term_lists.term_ids, scores.score as rules_score
    from term_lists
    inner join {{ reviews }} as reviews using (text_hash)
    inner join {{ ref('starwords', 'int_text_scores') }} as scores using (text_hash)
    where scores.scorer = 'rules_tuned'
{%- endmacro %}
