{%- set margin = compute_margin_of_error('standard_error * standard_error', 'repeat_count') -%}

select
    design,
    scorer,
    length_quantile,
    gain,
    gain - {{ margin }} as gain_low,
    gain + {{ margin }} as gain_high
from {{ ref('starwords', 'int_volume_gains') }}
where {{ var('volume_steps') }} > 1
