{{ config(post_hook="{{ check_user_topics() }}") }}

with

lines as (
    {% if get_setting('topics') %}
        select
            line_number,
            replace(line, chr(65279), '') as line
        from ({{ read_lines(get_setting('topics')) }})
    {% else %}
        select
            cast(null as bigint) as line_number,
            cast(null as string) as line
        where false
    {% endif %}
),

-- A file uses one of these delimiters throughout.
delimiters as (
    select unnest([',', ';', chr(9)]) as delimiter
),

detected_delimiter as (
    select delimiter
    from lines
    cross join delimiters
    group by delimiter
    order by count_if(contains(line, delimiter)) desc, delimiter desc
    limit 1
),

split_lines as (
    select
        line_number,
        line,
        list_transform(
            regexp_extract_all(
                line || delimiter,
                format(' *("(?:[^"]|"")*"|[^{0}]*) *{0}', delimiter),
                1
            ),
            lambda field: trim(replace(regexp_replace(field, '^"(.*)"$', '\1'), '""', '"'))
        ) as fields
    from lines
    cross join detected_delimiter
),

non_empty_lines as (
    select
        *,
        list_transform(fields[:2], lambda field: rtrim(lower(field), 's')) as names,
        -- The header may give the columns in reverse order.
        first(names) over (order by line_number) = ['term', 'topic'] as is_reversed,
        if(is_reversed, fields[2], fields[1]) as topic,
        list_filter(if(is_reversed, fields[:1], fields[2:]), lambda field: field <> '') as entries
    from split_lines
    where array_to_string(fields, '') <> ''
    qualify line_number > min(line_number) over () or not list_contains(names, 'topic')
),

entries as (
    select
        line_number,
        line,
        topic,
        unnest(if(len(entries) = 0, [topic], entries)) as entry
    from non_empty_lines
)

select
    line_number,
    line,
    nullif(topic, '') as topic,
    nullif(array_to_string({{ tokenize_text('entry') }}, ' '), '') as term
from entries
