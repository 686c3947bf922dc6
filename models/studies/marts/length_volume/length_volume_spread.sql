select
    design,
    scorer,
    length_quantile,
    volume_step,
    min(accuracy) as lowest,
    quantile_cont(accuracy, 0.25) as lower_quartile,
    median(accuracy) as median,
    quantile_cont(accuracy, 0.75) as upper_quartile,
    max(accuracy) as highest
from {{ ref('starwords', 'length_volume_repeats') }}
-- The linter can't parse grouping sets.
group by design, scorer, grouping sets (length_quantile, volume_step)  -- noqa: PRS
