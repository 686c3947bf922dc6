with

common_words as (
    select * from {{ ref('starwords', 'common_words') }}
),

sampled_words as (
    select * from {{ ref('starwords', 'int_sampled_words') }}
),

sample_size as (
    select count(*) as word_count from sampled_words
),

-- Languages share some short words, so the best match must also cover 10% of the words.
detected_language as (
    select language
    from sampled_words
    inner join common_words using (word)
    cross join sample_size
    group by language
    having count(*) >= 0.1 * max(word_count)
    order by count(*) desc, language asc
    limit 1
)

select
    language,
    word,
    role
from common_words
semi join detected_language using (language)
