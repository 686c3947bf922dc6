select
    scorer,
    word_share,
    fits_language,
    auc_gain,
    auc_gain_low,
    auc_gain_high,
    fits_language and 1 = row_number() over (
        order by
            fits_language desc,
            is_english and coalesce(auc_gain_low, 0) > 0 desc,
            is_english and scorer = 'rules_tuned' desc,
            auc desc,
            word_share desc,
            scorer asc
    ) as is_recommended
from {{ ref('starwords', 'int_scorer_coverage') }}
left join {{ ref('starwords', 'int_scorer_aucs') }} using (scorer)
