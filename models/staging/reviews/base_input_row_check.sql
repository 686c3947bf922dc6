with

reasons as (
    select
        reason,
        count(*) as row_count,
        count(sentiment) as rated_count,
        any_value(source_name) as source_name,
        min(rating_cell) filter (where reason like '%rating%') as example
    from {{ ref('starwords', 'base_input_validation') }}
    group by reason
),

-- Duplicates and superseded versions parsed correctly, and a rating with no text is common.
totals as (
    select
        any_value(source_name) as source_name,
        sum(row_count) as read_count,
        sum(rated_count) as rated_total,
        sum(row_count) filter (where reason is not null) as rejected_count,
        sum(row_count - rated_count) filter (where reason = 'no text') as empty_count,
        sum(row_count) filter (
            where reason not in ('no text', 'repeated row', 'superseded by a later version')
        ) as unreadable_count,
        string_agg(
            format('{}: {:,}', reason, row_count)
            || coalesce(', such as "' || left(example, 40) || '"', ''),
            '; ' order by row_count desc, reason asc
        ) as reason_list
    from reasons
),

summarised as (
    select
        *,
        format(
            '{:,} of the {:,} rows of {} were rejected ({}).',
            cast(rejected_count as bigint), cast(read_count as bigint), source_name, reason_list
        ) as summary,
        coalesce(unreadable_count, 0) + if(empty_count > read_count / 2, empty_count, 0)
            as parse_error_count,
        (
            select strlen(text) from {{ ref('starwords', 'base_input_rows') }}
            limit 1  -- noqa: AM09
        ) as first_text_bytes
    from totals
)

select
    summary || ' See rejected_reviews.' as log_message,
    case
        when rejected_count = read_count
            then
                summary || ' No valid row remains. Check the quoting, and set '
                || 'text_column, rating_column or rating_scale.'
        when parse_error_count > read_count * {{ get_setting('max_rejected_share') }}
            then
                summary || ' That exceeds max_rejected_share. Check the quoting, and set '
                || 'text_column, rating_column or rating_scale if misdetected. To load the valid '
                || 'rows anyway, set max_rejected_share: 1.'
        when
            read_count = 1 and rated_total = 0
            and first_text_bytes > {{ get_max_single_text_bytes() }}
            and {{ not get_configured_columns('text') }}
            then format(
                '{} has only one unrated review, of {:,} bytes, which suggests a parse error. '
                || 'Export it with one review per row. If it is one review, set text_column.',
                source_name, first_text_bytes
            )
    end as error_message
from summarised
