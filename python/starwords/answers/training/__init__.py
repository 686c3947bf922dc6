"""The `learned` and `pretrained` models, which predict the rating of a review from its text."""
