select
    rule_number,
    conditions
        .regexp_replace('^true$', 'always')
        .regexp_replace('(\.0*\d{3})\d+', '\1', 'g')
        .replace('_', ' ')
        .replace('<=', 'is at most')
        .replace('>', 'is over')
        .replace(' and ', ', and ') as conditions,
    predicted,
    test_reviews,
    accuracy
from tree_rules
where model = 'decision_tree_selected'
