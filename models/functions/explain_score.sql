{{ config(meta={'parameters': ['review_text', 'scorer_name'], 'returns_table': true}) }}

select * from ({{ score_text('cast(review_text as string)', 'scorer_name') }})
where value <> 0
order by word_number
