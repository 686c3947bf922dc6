with

-- A later export has newer reviews. As a tie-break, it has higher numbers in its name.
files as (
    select
        source_file,
        row_number() over (
            order by
                max(review_date) asc nulls first,
                cast(regexp_extract_all(source_file, '\d+') as double[]) asc,
                source_file asc
        ) as file_order
    from {{ ref('starwords', 'base_input_parsed_rows') }}
    group by source_file
),

versions as (
    select
        duplicates.*,
        lead(duplicates.source_file) over history as next_file,
        coalesce(next_file = duplicates.source_file, false) as is_next_in_same_file,
        lead(duplicates.content_id) over history as next_content_id,
        lead(duplicates.text_hash) over history = duplicates.text_hash
        and coalesce(lead(duplicates.sentiment) over history = duplicates.sentiment, true)
        and coalesce(lead(duplicates.review_date) over history = duplicates.review_date, true)
            as is_unchanged,
        last(duplicates.content_id) over (
            history rows between unbounded preceding and unbounded following
        ) as last_content_id
    from {{ ref('starwords', 'base_input_duplicates') }} as duplicates
    inner join files using (source_file)
    where duplicates.given_id is not null
    window history as (
        partition by duplicates.given_id, duplicates.item_id
        order by duplicates.review_date asc nulls first, files.file_order asc, content_id asc
    )
),

-- Two files share an id space if a third of their common ids are on unchanged reviews, or if an
-- id is too long and irregular to be a row number. Ids that differ only in their last digits
-- are sequential, however long. A column named just `id` may identify the product.
links as (
    select
        *,
        case
            when next_file is null or next_content_id = content_id then true
            when is_next_in_same_file then false
            else
                avg(cast(is_unchanged as integer)) over file_pair >= 1 / 3
                or (
                    length(given_id) >= 9 and not regexp_matches(given_id, '^\D*0*\d{1,6}$')
                    and count(distinct regexp_replace(given_id, '\d\d$', '')) over file_pair
                    = count(distinct given_id) over file_pair
                    and not (is_any_id and count_if(is_next_in_same_file) over same_file > 0)
                )
        end as is_same_review
    from versions
    window
        file_pair as (partition by least(source_file, next_file), greatest(source_file, next_file)),
        same_file as (partition by source_file)
)

select row_id
from links
qualify
    bool_and(is_same_review) over (partition by given_id, item_id)
    and content_id != last_content_id
