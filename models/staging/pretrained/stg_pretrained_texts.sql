select * from {{ read_project_parquet('data/pretrained/texts.parquet') }}  -- noqa: AM04
