# The length and volume study as published: one scorer and one draw, with tidytext and glm.
# Usage: Rscript tidytext_study.R REVIEWS.csv AFINN.csv
suppressPackageStartupMessages({
  library(dplyr)
  library(readr)
  library(tidytext)
})
set.seed(1)
paths <- commandArgs(trailingOnly = TRUE)

afinn <- read_csv(paths[2], col_names = c("word", "value"), col_types = "cd", skip = 1)
polar_reviews <- read_csv(paths[1], col_types = cols_only(stars = "i", text = "c")) |>
  filter(stars != 3) |>
  mutate(review = row_number(), is_positive = stars > 3)

# Balancing first, as the published study does, minimises the text that tidytext tokenises.
scored_reviews <- polar_reviews |>
  group_by(is_positive) |>
  slice_sample(n = min(table(polar_reviews$is_positive))) |>
  ungroup() |>
  select(review, is_positive, text) |>
  unnest_tokens(word, text) |>
  left_join(afinn, by = "word") |>
  group_by(review, is_positive) |>
  summarise(word_count = n(), score = sum(value, na.rm = TRUE), .groups = "drop") |>
  mutate(group = cut(word_count, quantile(word_count, 0:5 / 5), FALSE, include.lowest = TRUE))

compute_test_accuracy <- function(cell) {
  is_test <- seq_len(nrow(cell)) %in% sample(nrow(cell), nrow(cell) %/% 4)
  fit <- glm(is_positive ~ score, binomial, cell[!is_test, ])
  mean((predict(fit, cell[is_test, ]) > 0) == cell$is_positive[is_test])
}

for (design in c("global", "micro")) {
  strata <- if (design == "global") "group" else c("group", "is_positive")
  max_size <- min(table(scored_reviews[strata]))
  cells <- bind_rows(lapply(1:5, function(step) {
    size <- (step * max_size) %/% 5
    scored_reviews |>
      group_by(across(all_of(strata))) |>
      slice_sample(n = size) |>
      group_by(group) |>
      summarise(step = step, accuracy = compute_test_accuracy(data.frame(is_positive, score)))
  }))
  volume_p_value <- coef(summary(lm(accuracy ~ step, cells)))["step", 4]
  by_length <- tapply(cells$accuracy, cells$group, mean)
  cat(design, sprintf("%.3f", by_length), sprintf("(volume p = %.2f)\n", volume_p_value))
}
