-- The most reviewed items whose ids and names fit in 20 MB. has_details marks the first 5,000.
select
    * replace (
        left(regexp_replace(item_name, '^"(.+)"$', '\1'), 300) || if(length(item_name) > 300, '…', '') as item_name
    ),
    case standing when 'above' then 'Above average' when 'below' then 'Below average' end as verdict,
    standing = 'above' as is_above,
    row_number() over by_review_count <= 5000 as has_details
from items
window by_review_count as (order by review_count desc, item_id asc)
qualify
    row_number() over by_review_count <= 250000
    and sum(strlen(item_id) + strlen(left(item_name, 300))) over by_review_count <= 20e6
