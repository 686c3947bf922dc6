with

ratings as (
    select
        min(rating) as min_rating,
        max(rating) as max_rating,
        count(distinct rating) as value_count,
        count(*) as row_count,
        count(problem) as outlier_count,
        bool_or(is_label_column) as is_label_column,
        format('{} has ratings from {:g} to {:g}', any_value(source_name), min_rating, max_rating)
            as range_message
    from {{ ref('starwords', 'base_input_parsed_rows') }}
    where
        is_scale_assumed and rating is not null
        and (problem is null or problem = 'rating outside the scale')
)

select
    case
        -- An outlier is rejected with its row. More than 2% of them indicate another scale.
        when outlier_count > greatest(1, row_count / 50) or (min_rating = 0 and max_rating <= 4)
            then format(
                '{}, which is not the default scale of 1 to 5. Set rating_scale: [{:g}, {:g}], or '
                || 'their actual scale. To reject the rows outside 1 to 5, set it to [1, 5].',
                range_message,
                least(floor(min_rating), 1),
                coalesce(
                    list_filter([10, 20, 100], lambda n: max_rating > 5 and n >= max_rating)[1],
                    ceil(max_rating)
                )
            )
        when
            min_rating = 1
            and ((max_rating = 2 and value_count = 2) or (max_rating = 3 and is_label_column))
            then format(
                '{} only, which could be labels or stars. '
                || 'Set rating_scale: [1, {:g}] for labels, or [1, 5] for stars.',
                range_message,
                max_rating
            )
    end as error_message
from ratings
