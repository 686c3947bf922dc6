-- The box plots by length and by volume share the axis range from scale_low to scale_high.
select
    *,
    floor(20 * min(lowest) over (partition by design, scorer)) / 20 as scale_low,
    ceil(20 * max(highest) over (partition by design, scorer)) / 20 as scale_high
from length_volume_spread
