with

fits as (
    select
        design,
        scorer,
        length_quantile,
        accuracy,
        round(
            greatest(stddev_pop(accuracy) over lengths * pow(count(*) over lengths, -0.2), 0.004),
            8
        ) as bandwidth
    from {{ ref('starwords', 'length_volume_repeats') }}
    window lengths as (partition by design, scorer, length_quantile)
),

grid as (
    select
        design,
        scorer,
        length_quantile,
        unnest(range(61)) / 60 * (max(accuracy) - min(accuracy) + 6 * max(bandwidth))
        + min(accuracy) - 3 * max(bandwidth) as accuracy
    from fits
    group by design, scorer, length_quantile
)

select
    design,
    scorer,
    length_quantile,
    grid.accuracy,
    round(
        avg(exp(-pow((grid.accuracy - fits.accuracy) / fits.bandwidth, 2) / 2) / fits.bandwidth)
        / sqrt(2 * pi()),
        4
    ) as density
from grid
inner join fits using (design, scorer, length_quantile)
where grid.accuracy between 0 and 1
group by all
