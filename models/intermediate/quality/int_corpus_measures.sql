with

corpus_rows as (
    select * from {{ ref('starwords', 'stg_corpus_rows') }}
),

reviews as (
    select
        -- The report may be shared, so it names the file and not its parent directories.
        parse_filename(rtrim(any_value(source_name), '/\')) as source_name,
        count(*) as review_count,
        count(distinct review_id) as id_count,
        count(distinct text_hash) as text_count,
        count(distinct item_id) as item_count,
        count(*) filter (where sentiment = 'negative') as negative_count,
        count(*) filter (where sentiment = 'neutral') as neutral_count,
        count(*) filter (where sentiment = 'positive') as positive_count,
        min(stars) as lowest_stars,
        max(stars) as highest_stars,
        count(review_date) as dated_count,
        min(review_date) as first_date,
        max(review_date) as last_date,
        count(*) filter (where is_month_only) as month_only_date_count,
        count(unread_date) as unclear_date_count,
        min(unread_date) as unclear_date_example
    from corpus_rows
    where reason is null
),

rejected as (
    select
        count(*) as rejected_count,
        count(*) filter (where reason = 'no text' and sentiment is not null) as rating_only_count
    from corpus_rows
    where reason is not null
),

sampled_reviews as (
    {{ sample_texts('language', get_language_sample_size()) }}
),

sampled_texts as (
    select
        text_hash as text_key,
        text
    from {{ ref('starwords', 'stg_texts') }}
    semi join sampled_reviews using (text_hash)
),

sampled_words as (
    select unnest(words) as term
    from ({{ select_word_lists('sampled_texts', truncate_language_sample('text')) }})
),

-- Bing's share alone would classify French as English: it lists super, excellent and pain.
vocabulary as (
    {{ select_english_word_share('sampled_words', ref('starwords', 'stg_pretrained_terms')) }}
),

totals as (
    select
        (select count(*) from {{ get_corpus_texts_relation() }}) as read_count,
        (select count(*) from {{ ref('starwords', 'int_reviews') }}) as published_count,
        (select sum(word_count) from {{ ref('starwords', 'int_reviews') }}) as word_count,
        (
            select sum(positive_words + negative_words)
            from {{ ref('starwords', 'int_review_scores') }}
            where scorer = 'bing'
        ) as lexicon_word_count
)

select
    reviews.*,
    totals.read_count,
    rejected.*,
    cast(totals.word_count as bigint) as word_count,
    totals.read_count - totals.published_count - rejected.rejected_count as unaccounted_rows,
    reviews.review_count - reviews.id_count as missing_or_repeated_ids,
    rejected.rejected_count / totals.read_count as rejected_share,
    least(reviews.negative_count, reviews.positive_count)
    / greatest(reviews.negative_count + reviews.positive_count, 1) as smaller_class_share,
    1 - reviews.text_count / reviews.review_count as repeated_text_share,
    totals.lexicon_word_count / greatest(totals.word_count, 1) as lexicon_coverage,
    vocabulary.english_word_share,
    reviews.unclear_date_count / reviews.review_count as unclear_date_share
from reviews
cross join totals
cross join rejected
cross join vocabulary
