select
    disagreement_rank,
    stars,
    sentiment,
    positive_probability,
    excerpt as quote
from review_disagreements
where disagreement_rank <= 50
