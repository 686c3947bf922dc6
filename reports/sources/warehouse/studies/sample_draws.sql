-- 25 draws per sample size are sufficient for the funnel plot.
select
    scorer,
    sample_words,
    round(mean_score, 4) as mean_score
from sample_draws
where draw_number <= 25 and mean_score is not null
