select * from _topics_by_item
where negative_count > 0
qualify row_number() over (partition by topic order by standing = 'below' desc, negative_count desc, item_id asc) <= 25
