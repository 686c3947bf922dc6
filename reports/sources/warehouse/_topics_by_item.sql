select
    item_topics.*,
    item_name,
    case item_topics.standing when 'above' then 'Fewer complaints' when 'below' then 'More complaints' end as verdict,
    item_topics.standing = 'above' as is_above
from item_topics
inner join _items using (item_id)
semi join _topics using (topic)
where has_details
