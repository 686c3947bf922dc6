-- At most 200 points per curve. The longest 1% of reviews are excluded, as they would dominate the x axis.
select
    review_group,
    word_count,
    cumulative_share
from length_distribution
where word_count <= (
    select min(overall_distribution.word_count) from length_distribution as overall_distribution
    where overall_distribution.review_group = 'all reviews' and overall_distribution.cumulative_share >= 0.99
)
qualify row_number() over (
    partition by review_group, ceil(200 * cumulative_share) order by word_count desc
) = 1
