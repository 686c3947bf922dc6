select
    tasks.task,
    tasks.task_name,
    unnest(tasks.classes) as class,
    generate_subscripts(tasks.classes, 1) as label,
    len(tasks.classes) as class_count
from (
    values
    ('polarity', 'negative against positive', ['negative', 'positive']),
    ('stars_1_5', '1 star against 5', ['1', '5']),
    ('stars_1_3_5', '1, 3 or 5 stars', ['1', '3', '5']),
    ('stars_all', 'all five ratings', ['1', '2', '3', '4', '5'])
) as tasks (task, task_name, classes)
