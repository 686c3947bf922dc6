{{ configure_portable_model() }}

with

lines as (
    select
        cast(null as string) as lexicon,
        cast(null as bigint) as line_number,
        cast(null as string) as line
    where false
    {% for lexicon, path in get_user_lexicons().items() %}
        union all
        select
            {{ quote_literal(lexicon) }} as lexicon,
            line_number,
            replace(line, {{ quote_literal('\ufeff') }}, '') as line
        from ({{ read_lines(path) }})
    {% endfor %}
),

-- A comma separates fields only in a line that has no tab or semicolon, since `1,5` is a number.
tab_separated_lines as (
    select
        lexicon,
        line_number,
        line,
        case
            when contains(line, chr(9)) then line
            when contains(line, ';') then replace(line, ';', chr(9))
            else {{ replace_regexp('line', '("[^"]*"|[^,]*),', '$1\t') }}
        end as tsv_line
    from lines
),

fields as (
    select
        lexicon,
        line_number,
        line,
        trim(replace(split_part(tsv_line, chr(9), 1), '"', '')) as entry,
        lower(trim(replace(split_part(tsv_line, chr(9), 2), '"', ''))) as label,
        lower(trim(replace(split_part(tsv_line, chr(9), 3), '"', ''))) as flag
    from tab_separated_lines
),

parsed_lines as (
    select
        *,
        label in (
            'anger', 'anticipation', 'disgust', 'fear', 'joy', 'sadness', 'surprise', 'trust'
        ) as is_emotion,
        case
            when label in ('positive', 'negative') and flag = '0' then null
            when label in ('positive', 'pos') then 1
            when label in ('negative', 'neg') then -1
            when label = 'neutral' then 0
            when abs(try_cast(replace(label, ',', '.') as double)) <= 1e6
                then try_cast(replace(label, ',', '.') as double)
        end as value
    from fields
    where entry <> '' or label <> ''
)

select
    lexicon,
    line_number,
    line,
    entry,
    value,
    value is not null or is_emotion or label in ('positive', 'negative') as is_readable,
    bool_or(is_emotion or (label in ('positive', 'negative') and flag = '0'))
        over (partition by lexicon) as is_nrc_layout
from parsed_lines
