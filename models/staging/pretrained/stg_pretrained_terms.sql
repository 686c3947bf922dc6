select * from {{ read_project_parquet('data/pretrained/terms.parquet') }}  -- noqa: AM04
