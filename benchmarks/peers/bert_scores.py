"""Writes BERT's probability that each `text` is positive: bert_scores.py IN.parquet OUT.parquet"""

import sys

import pandas as pd
import torch
from tqdm import tqdm
from transformers import AutoModelForSequenceClassification, AutoTokenizer

MODEL_NAME = "nlptown/bert-base-multilingual-uncased-sentiment"
BATCH_SIZE = 16

tokenizer = AutoTokenizer.from_pretrained(MODEL_NAME)
model = AutoModelForSequenceClassification.from_pretrained(MODEL_NAME, dtype=torch.bfloat16).eval()

# Sorting by length minimises the padding in each batch.
reviews = pd.read_parquet(sys.argv[1]).sort_values("text", key=lambda texts: texts.str.len())
probabilities = []
with torch.inference_mode():
    for start in tqdm(range(0, len(reviews), BATCH_SIZE), disable=None):
        texts = reviews["text"].iloc[start : start + BATCH_SIZE].tolist()
        tokens = tokenizer(texts, padding=True, truncation=True, return_tensors="pt")
        stars = model(**tokens).logits.float().softmax(dim=1)
        probabilities += (stars[:, 3:].sum(dim=1) / (1 - stars[:, 2])).tolist()
reviews.assign(bert=probabilities).to_parquet(sys.argv[2])
