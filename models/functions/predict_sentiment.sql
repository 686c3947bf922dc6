{{ config(meta={'parameters': ['text']}) }}

{{ select_text_prediction('predicted_sentiment') }}
