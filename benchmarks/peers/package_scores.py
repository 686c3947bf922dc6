"""Scores each review with a Python package: package_scores.py afinn|vaderSentiment IN.jsonl"""

import json
import sys
from pathlib import Path

from afinn import Afinn
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

is_afinn = sys.argv[1] == "afinn"
score_text = Afinn().score if is_afinn else SentimentIntensityAnalyzer().polarity_scores
with Path(sys.argv[2]).open(encoding="utf-8") as lines:
    scores = [score_text(json.loads(line)["text"]) for line in lines]
