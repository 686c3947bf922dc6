select * exclude (item_name) from _topics_by_item
qualify row_number() over (
    partition by item_id order by standing <> 'typical' desc, negative_count desc, review_count desc, topic asc
) <= 20
