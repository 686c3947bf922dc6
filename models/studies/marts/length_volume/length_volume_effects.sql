select
    design,
    scorer,
    term,
    term <> 'volume_original' as is_sound,
    estimate,
    estimate_low,
    estimate_high,
    p_value
from {{ ref('starwords', 'int_length_volume_effects') }}
