-- depends_on: {{ ref('starwords', 'stg_validated_input') }}

{{ select_rules(get_cleaning_rules() + get_clause_gap_rules()) }}
