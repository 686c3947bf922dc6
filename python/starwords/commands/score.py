"""`starwords score TEXT`: scores one text with the warehouse's SQL functions."""

import json

from starwords.predicting.model_warehouse import open_model

_SCORES_QUERY = (
    "select scorer, sentiment_score($1, scorer) from intermediate.int_scorers order by 1"
)
_PREDICTION_QUERY = """
    select
        predict_sentiment($1) as predicted_sentiment, predict_stars($1) as predicted_stars,
        expected_stars($1) as expected_stars, positive_probability($1) as positive_probability
"""


def score_text(text: str, warehouse: str | None, as_json: bool) -> None:
    connection, _ = open_model(warehouse)
    with connection:
        scores = dict(connection.execute(_SCORES_QUERY, [text]).fetchall())
        [values] = connection.execute(_PREDICTION_QUERY, [text]).fetchall()
        names = [name for name, *_ in connection.description]
    if as_json:
        print(json.dumps({"scores": scores, **dict(zip(names, values, strict=True))}))
        return

    sentiment, stars, _, probability = values
    lines = {"predicted sentiment": sentiment, "predicted stars": stars}
    if probability is None:
        lines = {"prediction": "none: the reviews had too few ratings to train a model"}
    elif sentiment is None and stars is None:
        lines = {"prediction": "none: no word of the text is in the model's vocabulary"}
    else:
        lines["positive probability"] = f"{probability:.0%}"
    lines |= {scorer: f"{score:+.2f}" for scorer, score in scores.items()}
    label_width = max(map(len, lines))
    for label, value in lines.items():
        if value is not None:
            print(f"{label:{label_width}}  {value}")
