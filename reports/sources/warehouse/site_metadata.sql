-- Row counts before and after the export limits, and whether quotes are exported.
select
    (select count(*) from items) as item_count,
    (select count(*) from _items) as listed_item_count,
    (select count(*) from _items where has_details) as detailed_item_count,
    (select count(*) from topics where review_count > 0) as topic_count,
    (select count(*) from _topics) as listed_topic_count,
    getvariable('has_quotes') as has_quotes
