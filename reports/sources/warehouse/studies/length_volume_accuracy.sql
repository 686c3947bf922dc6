select
    *,
    format('{}–{}', min_words, max_words) as length_group,
    format('{:,}', review_count) as volume,
    floor(100 * min(accuracy) over (partition by scorer)) / 100 as scale_low,
    ceil(100 * max(accuracy) over (partition by scorer)) / 100 as scale_high
from length_volume_accuracy
