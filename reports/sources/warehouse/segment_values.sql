-- The 30 most reviewed values per segment. A value with review_count < 5 may identify a person.
select
    replace(segment, '_', ' ') as segment,
    left(value, 300) as value,
    review_count,
    adjusted_stars,
    stars_low,
    stars_high,
    overall_stars,
    standing,
    case standing when 'above' then 'Above average' when 'below' then 'Below average' end as verdict,
    standing = 'above' as is_above,
    strftime(median_date, '%Y-%m') as median_month
from segments
where adjusted_stars is not null and review_count >= 5
qualify row_number() over (partition by segments.segment order by review_count desc, segments.value asc) <= 30
