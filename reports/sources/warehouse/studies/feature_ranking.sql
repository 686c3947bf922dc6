-- `meaning` is the comment of the feature's column in review_features.
select feature_ranking.* replace (replace(feature, '_', ' ') as feature), comment as meaning
from feature_ranking
left join duckdb_columns() on (schema_name, table_name, column_name) = ('main', 'review_features', feature)
