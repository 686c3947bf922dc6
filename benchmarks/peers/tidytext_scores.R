# Each review's word count and AFINN sum, with tidytext.
# Usage: Rscript tidytext_scores.R REVIEWS.csv AFINN.csv OUT.csv
suppressPackageStartupMessages({
  library(dplyr)
  library(readr)
  library(tidytext)
})
paths <- commandArgs(trailingOnly = TRUE)

afinn <- read_csv(paths[2], col_names = c("word", "value"), col_types = "cd", skip = 1)
read_csv(paths[1], col_types = cols_only(review_id = "c", text = "c"), na = character()) |>
  unnest_tokens(word, text) |>
  left_join(afinn, by = "word") |>
  group_by(review_id) |>
  summarise(word_count = n(), score = sum(value, na.rm = TRUE)) |>
  write_csv(paths[3])
