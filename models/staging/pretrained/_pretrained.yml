# scripts/pretrain.py writes these two files and the seed pretrained_ratings. They are Parquet, since
# dbt would take seconds to load seeds of their size.
models:
  - name: stg_pretrained_terms
    description: One row per term of the pretrained model, with its weight, above 0 if it is positive.
  - name: stg_pretrained_texts
    description: The `text_hash` of each training text of the pretrained model. Test sets exclude them.
