with

-- The study needs only the shares of positive and negative words. A capped sample gives them
-- accurately, and avoids tokenising a large corpus a second time.
sampled_reviews as (
    {{ sample_texts('word_pool', var('max_word_pool_reviews')) }}
),

tokens as (
    select unnest(words) as word from ({{ select_words('sampled_reviews') }})
),

word_counts as (
    select
        word,
        count(*) as frequency
    from tokens
    group by word
),

content_words as (
    select word_counts.*
    from word_counts
    anti join {{ ref('starwords', 'stop_words') }} using (word)
    where regexp_full_match(word, '[\pL\pM'']+')
),

valued_words as (
    select
        scorers.scorer,
        sum(if(terms.value > 0, content_words.frequency, 0)) as positive_words,
        sum(if(terms.value < 0, content_words.frequency, 0)) as negative_words
    from content_words
    inner join {{ ref('starwords', 'int_lexicon_terms') }} as terms
        on content_words.word = terms.term
    inner join {{ ref('starwords', 'int_scorers') }} as scorers using (lexicon)
    where scorers.is_plain
    group by scorers.scorer
),

totals as (
    select sum(frequency) as content_word_count from content_words
)

select
    scorer,
    content_word_count / (select count(*) from sampled_reviews) as content_words_per_review,
    (positive_words + negative_words) / content_word_count as valued_share,
    positive_words / (positive_words + negative_words) as positive_share,
    2 * sqrt(positive_share * (1 - positive_share)) as value_sd,
    {{ compute_sample_key('word_draws', 'scorer') }} as draw_seed
from valued_words
cross join totals
