-- depends_on: {{ ref('starwords', 'stg_validated_input') }}

{{ select_rules(get_word_rules()) }}
