-- depends_on: {{ ref('starwords', 'stg_validated_input') }}
select
    corpus_rows.source_file,
    corpus_rows.source_row,
    corpus_rows.reason,
    corpus_rows.review_id,
    corpus_rows.rating_as_written,
    left(texts.text, 200) as text_start
from {{ get_corpus_texts_relation() }} as texts
inner join {{ ref('starwords', 'stg_corpus_rows') }} as corpus_rows using (row_id)
where corpus_rows.reason is not null
