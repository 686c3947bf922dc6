-- Empty bins are zero-filled, so that the curves do not interpolate across them.
with

bins as (
    select
        scorer,
        min(bin_start) + max(bin_width)
        * unnest(range(cast((max(bin_start) - min(bin_start)) / max(bin_width) as bigint) + 1)) as bin_start
    from score_distribution
    group by scorer
)

select
    scorer,
    review_group,
    bin_start,
    coalesce(score_distribution.review_share, 0) as review_share
from bins
cross join (select distinct review_group from score_distribution) as review_groups
left join score_distribution using (scorer, bin_start, review_group)
