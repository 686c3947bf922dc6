{{ config(meta={'parameters': ['text']}) }}

{{ select_text_prediction('positive_probability') }}
