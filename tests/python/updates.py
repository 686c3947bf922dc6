"""Input files for the tests of updates."""

import pandas as pd
from warehouses import generate_reviews


def save_reviews(reviews, directory):
    reviews.to_parquet(directory / "reviews.parquet")
    return directory / "reviews.parquet"


def generate_new_reviews(count, seed):
    return generate_reviews(count, seed).assign(review_id=lambda rows: f"{seed}-" + rows.review_id)


def generate_update():
    """generate_reviews() with 40 deleted, 30 edited (text, stars or date) and 200 added."""
    reviews = generate_reviews().iloc[40:].reset_index(drop=True)
    reviews.loc[:19, "text"] += " But the door was broken."
    reviews.loc[20:24, "stars"] = reviews.stars.fillna(1) % 5 + 1
    reviews.loc[25:29, "review_date"] += pd.Timedelta(days=1)
    return pd.concat([reviews, generate_new_reviews(200, seed=5)])
