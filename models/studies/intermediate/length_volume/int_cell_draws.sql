with

shuffled_reviews as (
    select
        balanced.review_key,
        balanced.length_quantile,
        balanced.is_positive,
        cast(repeats.repeat_number as integer) as repeat_number,
        {{ compute_sample_key('cell', 'text_hash', 'repeats.repeat_number') }} as sample_key
    from {{ ref('starwords', 'int_balanced_reviews') }} as balanced
    cross join generate_series(1, {{ var('repeats') }}) as repeats (repeat_number)
),

ranked_reviews as (
    select
        * exclude (sample_key),
        row_number() over (
            partition by repeat_number, length_quantile order by sample_key
        ) as group_rank,
        row_number() over (
            partition by repeat_number, length_quantile, is_positive order by sample_key
        ) as class_rank
    from shuffled_reviews
),

-- The global design samples from a whole length group, and the micro design stratifies by class.
design_reviews as (
    select
        ranked_reviews.*,
        length_groups.design,
        length_groups.max_draw_size,
        if(design = 'global', group_rank, class_rank) as draw_rank
    from ranked_reviews
    inner join {{ ref('starwords', 'int_length_groups') }} as length_groups using (length_quantile)
)

-- Volume step k takes the first floor(k * max_draw_size / volume_steps) reviews. is_held_out is the
-- same at every step, so the models of all steps can be tested on the same reviews.
select
    design,
    repeat_number,
    length_quantile,
    review_key,
    is_positive,
    cast(ceil(draw_rank * {{ var('volume_steps') }} / max_draw_size) as integer) as first_step,
    draw_rank % 4 = 0 as is_held_out
from design_reviews
where draw_rank <= max_draw_size
