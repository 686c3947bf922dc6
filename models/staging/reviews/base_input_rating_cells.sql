{% set number = '[+-]?[0-9]+(?:[.,][0-9]+)?(?:e[+-]?[0-9]+)?' %}
{% set unit = '[ -]*[★⭐]?\\x{fe0f}?' %}
{% set rating_pattern = '^[ :]*(' ~ number ~ ')' ~ unit
    ~ '(?: */ *(' ~ number ~ ')' ~ unit ~ ')?[ .]*$' %}

with

cells as (
    select
        rating_cell,
        trim(translate(
            regexp_replace(lower(nfc_normalize(rating_cell)), '[\s\pZ]+|__label__', ' ', 'g'),
            '０１２３４５６７８９−',
            '0123456789-'
        )) as normalized_cell
    from {{ ref('starwords', 'base_input_rows') }}
    where rating_cell is not null
    group by rating_cell
),

words as (
    select * from {{ ref('starwords', 'rating_words') }}
),

symbols as (
    select map(list(word), list(coalesce(symbol, ''))) as symbols_by_word
    from words
    where meaning = 'symbol'
),

-- "Rated 3 stars out of five stars" becomes "3 ★ / 5 ★".
abbreviated as (
    select
        cells.*,
        array_to_string(
            list_transform(
                regexp_extract_all(cells.normalized_cell, '\pL+|\PL+'),
                lambda token: coalesce(symbols.symbols_by_word[token], token)
            ),
            ''
        ) as formula
    from cells
    cross join symbols
)

select
    abbreviated.rating_cell,
    if(abbreviated.normalized_cell in ('', 'null'), 'unrated', words.meaning) as meaning,
    coalesce(
        cast(replace({{ extract_group('formula', rating_pattern, 1) }}, ',', '.') as double),
        case
            when regexp_matches(abbreviated.normalized_cell, '^[★⭐][★⭐☆\x{fe0f}]*$')
                then len(regexp_extract_all(abbreviated.normalized_cell, '[★⭐]'))
        end
    ) as number,
    cast(replace({{ extract_group('formula', rating_pattern, 2) }}, ',', '.') as double)
        as denominator,
    regexp_matches(abbreviated.formula, '[★⭐]') as has_star_unit
from abbreviated
left join words on abbreviated.normalized_cell = words.word and words.meaning != 'symbol'
