{{ config(meta={'parameters': ['text']}) }}
-- depends_on: {{ ref('starwords', 'stg_validated_input') }}

select words from ({{ select_word_lists(select_argument('text', 'text')) }})
