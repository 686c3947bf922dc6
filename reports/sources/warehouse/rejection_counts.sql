-- Only the file name is exported, because the directory path may identify the user.
select
    reason,
    count(*) as row_count,
    min_by(parse_filename(source_file) || ', row ' || source_row, (source_file, source_row)) as first_row
from rejected_reviews
group by reason
order by row_count desc, reason
limit 50
