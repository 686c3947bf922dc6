select
    corpus_rows.review_key,
    corpus_rows.review_id,
    corpus_rows.item_id,
    texts.item_name,
    corpus_rows.review_date,
    corpus_rows.rating,
    corpus_rows.stars,
    corpus_rows.sentiment,
    texts.text,
    corpus_rows.text_hash
from {{ get_corpus_texts_relation() }} as texts
inner join {{ ref('starwords', 'stg_corpus_rows') }} as corpus_rows using (row_id)
where corpus_rows.reason is null
