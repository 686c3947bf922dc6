-- Empty if either class has fewer than 30 reviews, because the ranking would be mostly noise.
select scorer_comparison.*
from scorer_comparison
inner join scorer_fit using (scorer)
where fits_language and 30 <= all(
    select sum(review_count) from rating_counts where sentiment <> 'neutral' group by sentiment
)
