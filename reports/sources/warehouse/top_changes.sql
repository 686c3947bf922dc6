select
    row_number() over (order by is_worse desc, size desc, item_id asc, topic asc) as row_rank,
    item_id,
    coalesce(item_name, 'All reviews') as item_name,
    topic,
    coalesce('Complaints about ' || topic, 'Rating') as measure,
    if(
        topic is null,
        format('{:.2f} → {:.2f} stars', before, after),
        format('{:.1f}% → {:.1f}%', 100 * before, 100 * after)
    ) as change,
    not is_worse as is_better,
    strftime(since, '%Y-%m-%d') as since,
    after_count
from changes
left join _items using (item_id)
where item_id is null or has_details
qualify row_rank <= 1000
