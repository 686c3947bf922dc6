-- depends_on: {{ ref('starwords', 'length_volume_metrics') }}
-- depends_on: {{ ref('starwords', 'lexicon_metrics') }}
-- depends_on: {{ ref('starwords', 'classifier_metrics') }}

select
    *,  -- noqa: AM04
    {{ 'true' if includes_studies() else 'false' }} as includes_studies
from {{ ref('starwords', 'corpus_metrics') }}
{% for subject in ['update', 'item', 'segment', 'topic', 'accuracy', 'training'] %}
    cross join {{ ref('starwords', subject ~ '_metrics') }}
{% endfor %}
{% if includes_studies() %}
    cross join {{ ref('starwords', 'length_volume_metrics') }}
    cross join {{ ref('starwords', 'lexicon_metrics') }}
    cross join {{ ref('starwords', 'classifier_metrics') }}
{% endif %}
