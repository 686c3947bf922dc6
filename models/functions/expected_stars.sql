{{ config(meta={'parameters': ['text']}) }}

{{ select_text_prediction('expected_stars') }}
