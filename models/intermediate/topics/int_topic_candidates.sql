with

sampled_words as (
    select * from {{ ref('starwords', 'int_sampled_words') }}
),

common_words as (
    select * from {{ ref('starwords', 'int_common_words') }}
),

opinion_words as (
    select term from {{ ref('starwords', 'int_opinion_terms') }}
    union all
    select term
    from {{ ref('starwords', 'int_weighted_terms') }}
    where
        abs(value) >= 0.6
        and not exists (select 1 from {{ ref('starwords', 'int_topic_scorer') }})
),

vocabulary as (
    select
        words.word,
        coalesce(forms.lemma, words.word) as lemma,
        case
            when word_roles.role is not null then word_roles.role
            when coalesce(forms.lemma, words.word) in (select term from opinion_words)
                then 'opinion'
            when lemma_roles.role is not null then lemma_roles.role
            when regexp_full_match(words.word, '[\p{L}\p{M}]+') then 'content'
            else 'grammar'
        end as role
    from (select distinct word from sampled_words) as words
    left join {{ ref('starwords', 'int_word_forms') }} as forms on words.word = forms.word
    left join common_words as word_roles on words.word = word_roles.word
    left join common_words as lemma_roles on forms.lemma = lemma_roles.word
),

words as (
    select
        sampled_words.*,
        word_1.lemma,
        word_2.lemma as second_lemma,
        coalesce(word_0.role, 'boundary') as role_0,
        word_1.role as role_1,
        coalesce(word_2.role, 'boundary') as role_2,
        coalesce(word_3.role, 'boundary') as role_3
    from sampled_words
    left join vocabulary as word_0 on sampled_words.previous_word = word_0.word
    inner join vocabulary as word_1 on sampled_words.word = word_1.word
    left join vocabulary as word_2 on sampled_words.second_word = word_2.word
    left join vocabulary as word_3 on sampled_words.third_word = word_3.word
),

occurrences as (
    select
        text_hash,
        lemma as term,
        [lemma] as lemmas,
        is_capitalized,
        role_0 as role_before,
        role_2 as role_after
    from words
    where role_1 = 'content'
    union all
    select
        text_hash,
        word || ' ' || second_lemma as term,
        [lemma, second_lemma] as lemmas,
        is_capitalized,
        role_0 as role_before,
        role_3 as role_after
    from words
    where [role_1, role_2] in (['content', 'content'], ['content', 'filler'], ['filler', 'content'])
),

classified_occurrences as (
    select
        *,
        role_after not in ('content', 'filler', 'modifier') as ends_phrase
    from occurrences
)

select
    term,
    lemmas,
    count(*) as use_count,
    count(distinct text_hash) as text_count,
    count_if(
        (role_before = 'determiner' and ends_phrase)
        or (role_before = 'boundary' and role_after = 'link')
    ) / use_count as noun_share,
    count_if((role_before = 'opinion' and ends_phrase) or role_after in ('link', 'opinion'))
    / use_count as opinion_share,
    count_if(role_before = 'demonstrative') / use_count as demonstrative_share,
    count_if(is_capitalized and role_before <> 'boundary') / use_count as capitalized_share
from classified_occurrences
group by term, lemmas
having text_count >= 5
