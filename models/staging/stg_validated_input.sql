-- Every result depends on this, and this depends on all user input. So rejected input
-- changes no result.
-- depends_on: {{ ref('starwords', 'stg_texts') }}
-- depends_on: {{ ref('starwords', 'stg_lexicon_entries') }}
-- depends_on: {{ ref('starwords', 'stg_user_topics') }}

select true as is_valid
