{%- set weights = ref('starwords', 'int_term_weights') -%}

with

word_lists as (
    select
        text_hash as text_key,
        {{ split_words('normalized_text') }} as words
    from ({{ select_pending_texts(ref('starwords', 'int_text_tokens')) }})
    where exists (select 1 from {{ ref('starwords', 'int_rating_weights') }})
),

text_weight_sums as (
    {{ select_precomputed_sums(weights) or select_weight_sums('from word_lists', weights) }}
),

rules_scores as (
    select
        text_hash as text_key,
        score
    from {{ ref('starwords', 'int_text_scores') }}
    where scorer = 'rules_tuned'
)

select
    text_key as text_hash,
    * exclude (text_key)
from ({{ select_predictions('from text_weight_sums', 'rules_scores') }})
