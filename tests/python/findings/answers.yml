# The expected answers by finding and case. `overrides` replaces values of metrics.yml by path.
# `report_answer` defaults to `answer`.
topics:
  default:
    answer: >-
      The commonest complaints are about cord (291 of the 1,234 reviews that mention it); heat (120
      of the 900 reviews that mention it). Those that cost a review most, allowing for its other complaints,
      are about bonnet (1.5 stars, in 63 reviews); box (1.0 stars, in 40 reviews). Praised most: price
      (873 of 1,216); cord (570 of 1,234).
    report_answer: >-
      The commonest complaints are about cord (291 of the 1,234 reviews that mention it); heat (120
      of the 900 reviews that mention it). Praised most: price (873 of 1,216); cord (570 of 1,234).
  sampled:
    overrides: {topics.are_sampled: true}
    answer: >-
      The commonest complaints are about cord (291 of the 1,234 reviews that mention it); heat (120
      of the 900 reviews that mention it). Those that cost a review most, allowing for its other complaints,
      are about bonnet (1.5 stars, in 63 reviews); box (1.0 stars, in 40 reviews). Praised most: price
      (873 of 1,216); cord (570 of 1,234). Topics and complaints come from a random sample of 11,183
      reviews. Raise max_topic_words to read more.
    report_answer: >-
      The commonest complaints are about cord (291 of the 1,234 reviews that mention it); heat (120
      of the 900 reviews that mention it). Praised most: price (873 of 1,216); cord (570 of 1,234).
      Topics and complaints come from a random sample of 11,183 reviews.
  no_stars:
    overrides: {topics.has_stars: false, topics.largest_star_effects: []}
    answer: >-
      The commonest complaints are about cord (291 of the 1,234 reviews that mention it); heat (120
      of the 900 reviews that mention it). The reviews have no stars, so what a complaint costs is
      unknown. Praised most: price (873 of 1,216); cord (570 of 1,234).
  no_complaints:
    overrides: {topics.most_negative: [], topics.largest_star_effects: []}
    answer: >-
      No review complains of any topic. They speak most of: cord, price. Praised most: price (873
      of 1,216); cord (570 of 1,234).
  no_polarity:
    overrides: {topics.has_polarity: false, topics.most_negative: [], topics.largest_star_effects: [],
      topics.most_positive: []}
    answer: >-
      The reviews speak most of: cord, price. No lexicon fits their language and there are too few
      ratings to learn from, so praise can't be told from complaint.
  no_topics:
    overrides: {topics.most_mentioned: [], topics.most_negative: [], topics.largest_star_effects: [],
      topics.most_positive: []}
    answer: >-
      No topic comes up often enough to be found. Name your own in a topics file.
    report_answer: >-
      No topic comes up often enough to be found.
  no_common_words:
    overrides: {topics.most_mentioned: [], topics.most_negative: [], topics.largest_star_effects: [],
      topics.most_positive: [], topics.has_common_words: false}
    answer: >-
      No topics were found, since starwords has no list of this language's common words. Name your
      own in a topics file.
    report_answer: >-
      No topics were found, since starwords has no list of this language's common words.
  no_user_topic_mentioned:
    overrides: {topics.most_mentioned: [], topics.most_negative: [], topics.largest_star_effects: [],
      topics.most_positive: [], topics.are_user_defined: true}
    answer: >-
      No review mentions a term of your topics file.
    report_answer: >-
      No review mentions any of the chosen topics.
items:
  default:
    answer: >-
      The 538 items average 4.10 stars, with 2 clearly above that and 1 clearly below. Liked most:
      Turbo (B1), with 4.51 stars from 1,297 reviews; B2, with 4.40 stars from 80 reviews. Liked least:
      Fold (B3), with 3.13 stars from 45 reviews. Stars are moved towards the mean where an item's
      reviews are few.
    report_answer: >-
      The 538 items average 4.10 stars, with 2 clearly above that and 1 clearly below. Stars are moved
      towards the mean where an item's reviews are few.
  imputed_stars:
    overrides: {ranking.has_imputed_stars: true}
    answer: >-
      The 538 items average 4.10 stars, with 2 clearly above that and 1 clearly below. Liked most:
      Turbo (B1), with 4.51 stars from 1,297 reviews; B2, with 4.40 stars from 80 reviews. Liked least:
      Fold (B3), with 3.13 stars from 45 reviews. Stars are moved towards the mean where an item's
      reviews are few. Where reviews have no stars, these are the stars that their texts or labels
      suggest.
    report_answer: >-
      The 538 items average 4.10 stars, with 2 clearly above that and 1 clearly below. Stars are moved
      towards the mean where an item's reviews are few. Where reviews have no stars, these are the
      stars that their texts or labels suggest.
  no_significant_item:
    overrides: {ranking.above_count: 0, ranking.below_count: 0, ranking.top_items: null, ranking.bottom_items: null}
    answer: >-
      None of the 538 items is clearly above or below the mean of 4.10 stars. Stars are moved towards
      the mean where an item's reviews are few.
  one_item:
    overrides: {ranking.above_count: 0, ranking.below_count: 0, ranking.top_items: null, ranking.bottom_items: null,
      ranking.item_count: 1}
    answer: >-
      Only one item has ratings, which is too few to rank.
  no_stars:
    overrides: {ranking.above_count: 0, ranking.below_count: 0, ranking.top_items: null, ranking.bottom_items: null,
      ranking.item_count: 0}
    answer: >-
      The reviews have no ratings, and no model can suggest any, so items can't be compared. If the
      file has a column of ratings, read it again with rating_column set.
    report_answer: >-
      The reviews have no ratings, and no model can suggest any, so items can't be compared.
  no_items:
    overrides: {ranking.above_count: 0, ranking.below_count: 0, ranking.top_items: null, ranking.bottom_items: null,
      ranking.item_count: 0, corpus.item_count: 0}
    answer: >-
      The reviews name no items. If the file has a column for them, read it again with item_column
      set.
    report_answer: >-
      The reviews name no items.
complaints:
  default:
    answer: >-
      These are the words that an item's unhappy reviewers use far more than other items' do, for
      the most reviewed items that have any. Fold (B3), of 1,020 unhappy reviews: "melted" in 31 (against
      2.5 expected), "smoke" in 9 (against 1.0 expected). The table reviews_to_read has the reviews
      to read first for each item.
    report_answer: >-
      For 1 of the 538 items, unhappy reviewers use some words far more than other items' do.
  more_items_than_listed:
    overrides: {complaints.item_count: 18}
    answer: >-
      These are the words that an item's unhappy reviewers use far more than other items' do, for
      the most reviewed items that have any. Fold (B3), of 1,020 unhappy reviews: "melted" in 31 (against
      2.5 expected), "smoke" in 9 (against 1.0 expected). The table item_complaints has such words
      for 18 items. The table reviews_to_read has the reviews to read first for each item.
    report_answer: >-
      For 18 of the 538 items, unhappy reviewers use some words far more than other items' do.
  no_terms:
    overrides: {complaints.item_count: 0}
    answer: >-
      No item's unhappy reviewers use any word clearly more than other items' do. The table reviews_to_read
      has the reviews to read first for each item.
    report_answer: >-
      No item's unhappy reviewers use any word clearly more than other items' do.
  one_item:
    overrides: {complaints.can_compare_items: false}
    answer: >-
      Fewer than two items have unhappy reviews, so there is nothing to compare.
  no_sentiment:
    overrides: {complaints.can_compare_items: false, complaints.has_sentiment: false}
    answer: >-
      The reviews have no ratings, and no model can suggest any, so the unhappy ones can't be picked
      out.
  no_items:
    overrides: {complaints.can_compare_items: false, corpus.item_count: 0}
    answer: >-
      The reviews name no items. If the file has a column for them, read it again with item_column
      set.
    report_answer: >-
      The reviews name no items.
changes:
  default:
    answer: >-
      Worse: complaints about "cord" went from 2.0% to 8.2% of the reviews of all items since 1 March
      2015. Better: Turbo (B1) went from 3.50 to 4.46 stars since 24 November 2014.
    report_answer: >-
      Some things have clearly got worse. Some things have clearly got better.
  more_changes_than_listed:
    overrides: {changes.change_count: 4, changes.better: [{item_id: null, measure: stars, before: 3.0,
          after: 3.5, since: 2015-01-01, size: 3.5}, {item_id: null, measure: stars, before: 3.0,
          after: 4.5, since: 2015-01-02, size: 4.5}, {item_id: null, measure: stars, before: 3.0,
          after: 4.0, since: 2015-01-03, size: 4.0}]}
    answer: >-
      Worse: complaints about "cord" went from 2.0% to 8.2% of the reviews of all items since 1 March
      2015. Better: all items went from 3.00 to 4.50 stars since 2 January 2015; all items went from
      3.00 to 4.00 stars since 3 January 2015. The table changes has all 4.
    report_answer: >-
      Some things have clearly got worse. Some things have clearly got better.
  only_better:
    overrides: {changes.worse: []}
    answer: >-
      Nothing has clearly got worse. Better: Turbo (B1) went from 3.50 to 4.46 stars since 24 November
      2014.
    report_answer: >-
      Nothing has clearly got worse. Some things have clearly got better.
  only_worse:
    overrides: {changes.better: []}
    answer: >-
      Worse: complaints about "cord" went from 2.0% to 8.2% of the reviews of all items since 1 March
      2015.
    report_answer: >-
      Some things have clearly got worse.
  no_changes:
    overrides: {changes.change_count: 0, changes.worse: [], changes.better: []}
    answer: >-
      Recent reviews don't differ clearly from earlier ones, in stars or in complaints.
  no_stars:
    overrides: {changes.change_count: 0, changes.worse: [], changes.better: [], changes.has_stars: false}
    answer: >-
      The reviews have no ratings, and no model can suggest any, so no change in stars can be seen.
  no_dates:
    overrides: {changes.change_count: 0, changes.worse: [], changes.better: [], changes.has_dates: false}
    answer: >-
      The reviews have no dates, so no change can be seen. If the file has a column of them, read
      it again with date_column set.
    report_answer: >-
      The reviews have no dates, so no change can be seen.
segments:
  default:
    answer: >-
      By verified_purchase, "N" gets 3.71 stars (1 review) and "is_verified" gets 4.17 (9,797 reviews).
      Their reviews come from different periods, around February 2012 and May 2014, so time may explain
      the gap. There is no clear difference by sales_channel.
    report_answer: >-
      By verified purchase, "N" gets 3.71 stars (1 review) and "is_verified" gets 4.17 (9,797 reviews).
      Their reviews come from different periods, around February 2012 and May 2014, so time may explain
      the gap. There is no clear difference by sales channel.
  more_gaps_than_listed:
    overrides: {segments.gaps: [{segment: vine, do_periods_differ: false, high: {value: Y, adjusted_stars: 4.0,
            review_count: 50}, low: {value: N, adjusted_stars: 3.0, review_count: 40}}, {segment: gift,
          do_periods_differ: false, high: {value: Y, adjusted_stars: 4.0, review_count: 50}, low: {
            value: N, adjusted_stars: 3.0, review_count: 40}}, {segment: used, do_periods_differ: false,
          high: {value: Y, adjusted_stars: 4.0, review_count: 50}, low: {value: N, adjusted_stars: 3.0,
            review_count: 40}}, {segment: bulk, do_periods_differ: false, high: {value: Y, adjusted_stars: 4.0,
            review_count: 50}, low: {value: N, adjusted_stars: 3.0, review_count: 40}}]}
    answer: >-
      By vine, "N" gets 3.00 stars (40 reviews) and "Y" gets 4.00 (50 reviews). By gift, "N" gets
      3.00 stars (40 reviews) and "Y" gets 4.00 (50 reviews). By used, "N" gets 3.00 stars (40 reviews)
      and "Y" gets 4.00 (50 reviews). The table segments shows clear differences by 1 more. There
      is no clear difference by sales_channel.
    report_answer: >-
      By vine, "N" gets 3.00 stars (40 reviews) and "Y" gets 4.00 (50 reviews). By gift, "N" gets
      3.00 stars (40 reviews) and "Y" gets 4.00 (50 reviews). By used, "N" gets 3.00 stars (40 reviews)
      and "Y" gets 4.00 (50 reviews). There are clear differences by 1 more. There is no clear difference
      by sales channel.
  same_period:
    overrides: {segments.gaps.0.do_periods_differ: null, segments.names_without_gap: null}
    answer: >-
      By verified_purchase, "N" gets 3.71 stars (1 review) and "is_verified" gets 4.17 (9,797 reviews).
    report_answer: >-
      By verified purchase, "N" gets 3.71 stars (1 review) and "is_verified" gets 4.17 (9,797 reviews).
  no_gaps:
    overrides: {segments.gaps: []}
    answer: >-
      There is no clear difference by sales_channel.
    report_answer: >-
      There is no clear difference by sales channel.
  no_stars:
    overrides: {segments.has_stars: false}
    answer: >-
      The reviews have no ratings, and no model can suggest any, so groups can't be compared.
  no_segments:
    overrides: {segments.segment_count: 0}
    answer: >-
      No column was kept, such as brand, country or verified purchase, to compare the reviews by.
      To name one, read the file again with segment_columns set.
    report_answer: >-
      The reviews carry nothing to compare them by, such as a brand, a country or a verified purchase.
corpus:
  default:
    answer: >-
      Read from dryers.csv. Reviews: 12,000. Words: 622,678. Items: 538.
  no_items:
    overrides: {corpus.item_count: 0}
    answer: >-
      Read from dryers.csv. Reviews: 12,000. Words: 622,678.
whats_new:
  default:
    answer: >-
      There is no earlier build to compare with.
  unchanged:
    overrides: {updates.previous_count: 12000, updates.added_count: 0}
    answer: >-
      Nothing. No review has been added or edited, and none is gone.
  changed:
    overrides: {updates: {previous_count: 11003, added_count: 1000, edited_count: 20, deleted_count: 3,
        unchanged_count: 10980}}
    answer: >-
      Reviews: 1,000 added, 20 edited, 3 gone and 10,980 unchanged.
rejected_rows:
  default:
    answer: >-
      No. Every row that was read is a review.
  rejected:
    overrides: {corpus.rejected_count: 1203, corpus.read_count: 13203, corpus.rating_only_count: 1100,
      rejections: [{reason: no text, row_count: 1200}, {reason: repeated row, row_count: 3}]}
    answer: >-
      Yes, 1,203 of 13,203 (no text: 1,200; repeated row: 3). They are listed in rejected_reviews.
      Ratings with no text, which many sites allow, make up 1,100 of them, and are in no other figure.
    report_answer: >-
      Yes, 1,203 of 13,203 (no text: 1,200; repeated row: 3). Ratings with no text, which many sites
      allow, make up 1,100 of them, and are in no other figure.
dates:
  default:
    answer: >-
      From 2002-03-02 to 2015-08-31.
  month_only:
    overrides: {corpus.month_only_date_count: 1200}
    answer: >-
      From 2002-03-02 to 2015-08-31. Dates that give only a month, which are taken as its first day:
      1,200.
  no_dates:
    overrides: {corpus.first_date: null}
    answer: >-
      The reviews have no dates. If the file has a column of them, read it again with date_column
      set.
    report_answer: >-
      The reviews have no dates.
  only_unclear_dates:
    overrides: {corpus.first_date: null, corpus.unclear_date_count: 7, corpus.unclear_date_example: the
        second Tuesday after the summer holidays}
    answer: >-
      No date could be read. Unclear dates, which are left empty: 7, such as "the second Tuesday after
      the summer holi". Write them as YYYY-MM-DD.
    report_answer: >-
      No date could be read. Unclear dates, which are left empty: 7.
class_balance:
  default:
    answer: >-
      Of the rated reviews, 75.0% are positive, 10.0% neutral and 15.0% negative.
  imbalanced:
    overrides: {corpus.is_imbalanced: true}
    answer: >-
      Of the rated reviews, 75.0% are positive, 10.0% neutral and 15.0% negative. One class is rare,
      so always guessing the other would look accurate.
  one_class:
    overrides: {corpus.is_imbalanced: true, corpus.smaller_class_share: 0.0, corpus.negative_count: 0,
      corpus.rated_count: 10200}
    answer: >-
      Of the rated reviews, 88.2% are positive, 11.8% neutral and 0.0% negative. The studies need
      both kinds. Unrated: 1,800.
  unrated:
    overrides: {corpus.rated_count: 0}
    answer: >-
      No review has a rating, so all are scored but the studies of accuracy are empty. If the file
      has a column of ratings, read it again with rating_column set.
    report_answer: >-
      No review has a rating, so all are scored but the studies of accuracy are empty.
repeated_texts:
  default:
    answer: >-
      Seldom. Repeats of another's text make up 273 of the 12,000 reviews (2.3%). All are scored,
      but the studies use each text once.
  many_duplicates:
    overrides: {corpus.has_many_duplicates: true}
    answer: >-
      Often. Repeats of another's text make up 273 of the 12,000 reviews (2.3%). All are scored, but
      the studies use each text once.
  no_duplicates:
    overrides: {corpus.duplicate_count: 0}
    answer: >-
      No. Every review has a text of its own.
lexicon_coverage:
  default:
    answer: >-
      Yes. 9.4% of the words are in the Bing lexicon, as is usual in English reviews.
  no_scorer:
    overrides: {corpus.is_english: false, scorer.name: null, scorer.is_predictive: null}
    answer: >-
      No. 97.2% of the words are common English ones and 9.4% are in the Bing lexicon, so the reviews
      may not be in English. Ignore the built-in scores: no answer here rests on them.
  user_lexicon:
    overrides: {corpus.is_english: false, scorer.name: danish}
    answer: >-
      No. 97.2% of the words are common English ones and 9.4% are in the Bing lexicon, so the reviews
      may not be in English. Ignore the built-in scores: no answer here rests on them. Your lexicon
      danish does fit, and is used in their place.
sentiment_predicts_rating:
  default:
    answer: >-
      Yes. The afinn score tells positive from negative reviews 76.7% of the time (95% interval 74.8%
      to 78.4%), where guessing gets 50%.
  global_design:
    overrides: {length_volume_variants.0.design: global}
    answer: >-
      Yes. With only the whole sample balanced, the afinn score tells positive from negative reviews
      76.7% of the time (95% interval 74.8% to 78.4%). Guessing each length group's commoner class
      gets 50% or more.
  not_predictive:
    overrides: {length_volume_variants.0.is_predictive: false}
    answer: >-
      Not clearly. The afinn score tells positive from negative reviews 76.7% of the time (95% interval
      74.8% to 78.4%), where guessing gets 50%.
  no_interval:
    overrides: {length_volume_variants.0.is_predictive: null, length_volume_variants.0.mean_accuracy_low: null}
    answer: >-
      Not clearly.
  too_few_texts:
    overrides: {length_volume_variants: [], rated_texts.are_too_few: true, rated_texts.negative_count: 3,
      rated_texts.positive_count: 9}
    answer: >-
      There are too few reviews to say. The study needs 20 of each class in every length group, and
      the corpus has 3 negative and 9 positive distinct texts in all. It needs fewer if you lower
      length_quantiles or volume_steps.
    report_answer: >-
      There are too few reviews to say. The study needs 20 of each class in every length group, and
      the corpus has 3 negative and 9 positive distinct texts in all.
  no_scorer:
    overrides: {length_volume_variants: [], scorer.name: null, scorer.is_predictive: null}
    answer: >-
      No lexicon fits the language of these reviews, so there is no score to study.
  unrated:
    overrides: {length_volume_variants: [], corpus.rated_count: 0}
    answer: >-
      The reviews have no ratings. If the file has a column for them, read it again with rating_column
      set.
    report_answer: >-
      The reviews have no ratings.
length_effect:
  default:
    answer: >-
      Yes. With the classes balanced, afinn is right on 82.3% of reviews of 1 to 20 words (its best
      group) and 72.7% of those of 89 to 1704 words (its worst; p = 0.006). Length matters for 5 of
      the 6 scorers.
  global_design:
    overrides: {length_volume_variants.0.design: global}
    answer: >-
      Yes. With only the whole sample balanced, afinn is right on 82.3% of reviews of 1 to 20 words
      (its best group) and 72.7% of those of 89 to 1704 words (its worst; p = 0.006). A group that
      is mostly of one class is easier to guess, so the gap may not come from length. Length matters
      for 5 of the 6 scorers.
  not_significant:
    overrides: {length_volume_variants.0.length_effect.is_significant: false, length_volume_variants.0.length_effect.p_value: 0.4}
    answer: >-
      No clear effect. With the classes balanced, afinn is right on 82.3% of reviews of 1 to 20 words
      (its best group) and 72.7% of those of 89 to 1704 words (its worst; p = 0.400). Length matters
      for 5 of the 6 scorers.
  null_p_value:
    overrides: {length_volume_variants.0.length_effect.is_significant: null, length_volume_variants.0.length_effect.p_value: null}
    answer: >-
      No clear effect. Length matters for 5 of the 6 scorers.
  not_english:
    overrides: {corpus.is_english: false}
    answer: >-
      Yes. With the classes balanced, afinn is right on 82.3% of reviews of 1 to 20 words (its best
      group) and 72.7% of those of 89 to 1704 words (its worst; p = 0.006).
  one_length_group:
    overrides: {length_volume_variants.0.length_group_count: 1}
    answer: >-
      The reviews are too alike in length to say: they form a single length group.
  unrated:
    overrides: {length_volume_variants: [], corpus.rated_count: 0}
    answer: >-
      The reviews have no ratings. If the file has a column for them, read it again with rating_column
      set.
    report_answer: >-
      The reviews have no ratings.
volume_effect:
  default:
    answer: >-
      No clear effect. Going from 96 to 1,480 reviews changes the accuracy of afinn by +0.58 percentage
      points (95% interval -0.04 to +1.21). Volume matters for 0 of the 6 scorers.
  gain:
    overrides: {length_volume_variants.0.volume_effect.is_significant: true}
    answer: >-
      Yes. Going from 96 to 1,480 reviews changes the accuracy of afinn by +0.58 percentage points
      (95% interval -0.04 to +1.21). Volume matters for 0 of the 6 scorers.
  loss:
    overrides: {length_volume_variants.0.volume_effect.is_significant: true, length_volume_variants.0.volume_effect.estimate: -0.0002}
    answer: >-
      No, it gets slightly worse. Going from 96 to 1,480 reviews changes the accuracy of afinn by
      -0.02 percentage points (95% interval -0.04 to +1.21). Volume matters for 0 of the 6 scorers.
  no_interval:
    overrides: {length_volume_variants.0.volume_effect.estimate_low: null}
    answer: >-
      No clear effect. Going from 96 to 1,480 reviews changes the accuracy of afinn by +0.58 percentage
      points. Volume matters for 0 of the 6 scorers.
  not_english:
    overrides: {corpus.is_english: false}
    answer: >-
      No clear effect. Going from 96 to 1,480 reviews changes the accuracy of afinn by +0.58 percentage
      points (95% interval -0.04 to +1.21).
  one_volume:
    overrides: {length_volume_variants.0.volume_effect.estimate: null}
    answer: >-
      There is only one volume to compare. Set volume_steps to 2 or more.
    report_answer: >-
      There is only one volume to compare.
  unrated:
    overrides: {length_volume_variants: [], corpus.rated_count: 0}
    answer: >-
      The reviews have no ratings. If the file has a column for them, read it again with rating_column
      set.
    report_answer: >-
      The reviews have no ratings.
enough_text:
  default:
    answer: >-
      To know a mean bing score to within ±0.1 on a scale of -1 to 1, 95% of the time, takes about
      106 whole reviews, or 1,768 words drawn at random (not counting stop words). With less text
      than that, pool the reviews by item or by month.
  too_few_texts:
    overrides: {precision_variants: [], corpus.review_count: 1}
    answer: >-
      There is too little to go on in 1 review. An estimate takes 30 different texts, with both positive
      and negative words among them.
  no_scorer:
    overrides: {precision_variants: [], scorer.name: null, scorer.is_predictive: null}
    answer: >-
      No lexicon fits the language of these reviews, so there is no score to steady.
best_scorer:
  default:
    answer: >-
      On 10,190 reviews, rules_tuned scores a positive one above a negative one 93.0% of the time.
      That is clearly ahead of rules, at 85.4%. By its sign alone, rules_tuned finds 86.8% of the
      negative reviews and 83.9% of the positive ones.
  no_significant_difference:
    overrides: {runner_up_scorer.is_significantly_worse: false}
    answer: >-
      On 10,190 reviews, rules_tuned scores a positive one above a negative one 93.0% of the time.
      The best of the others, rules, has 85.4%, and the gap may be chance. By its sign alone, rules_tuned
      finds 86.8% of the negative reviews and 83.9% of the positive ones.
  no_runner_up:
    overrides: {runner_up_scorer: null}
    answer: >-
      On 10,190 reviews, rules_tuned scores a positive one above a negative one 93.0% of the time.
      By its sign alone, rules_tuned finds 86.8% of the negative reviews and 83.9% of the positive
      ones.
  not_predictive:
    overrides: {scorer.is_predictive: false}
    answer: >-
      None clearly beats guessing. On 10,190 reviews, rules_tuned scores a positive one above a negative
      one 93.0% of the time.
  too_few_ratings:
    overrides: {scorer.is_predictive: false, rated_texts.are_too_few: true, rated_texts.negative_count: 3,
      rated_texts.positive_count: 9}
    answer: >-
      There are too few ratings to say: 3 negative and 9 positive.
  one_class:
    overrides: {scorer.is_predictive: false, corpus.smaller_class_share: 0.0}
    answer: >-
      The scorers can't be compared, because that takes both negative and positive reviews.
  no_scorer:
    overrides: {scorer.name: null, scorer.is_predictive: null}
    answer: >-
      No lexicon fits the language of these reviews, so none is compared.
  reversed_ratings:
    overrides: {scorer.are_ratings_reversed: true, scorer.is_predictive: false}
    answer: >-
      None, because the ratings seem to run backwards: reviews that read better are rated lower.
misleading_terms:
  default:
    answer: >-
      Yes: "blow" counts as blame, but only 13.7% of the 1,500 reviews that use it are negative, against
      16.8% of the rest; "refund" counts as praise, but 80.0% of the 90 reviews that use it are negative,
      against 16.0% of the rest. To silence a word or change its value, set custom_words. The table
      misleading_terms has the whole list.
    report_answer: >-
      Yes: "blow" counts as blame, but only 13.7% of the 1,500 reviews that use it are negative, against
      16.8% of the rest; "refund" counts as praise, but 80.0% of the 90 reviews that use it are negative,
      against 16.0% of the rest.
  no_terms:
    overrides: {misleading_terms: []}
    answer: >-
      No common word clearly counts the wrong way.
  too_few_ratings:
    overrides: {misleading_terms: [], rated_texts.are_too_few: true, rated_texts.negative_count: 3,
      rated_texts.positive_count: 9}
    answer: >-
      That takes more negative and positive ratings than these reviews have.
  not_english:
    overrides: {corpus.is_english: false}
    answer: >-
      The built-in lexicons don't fit the language of these reviews, so none is checked.
  reversed_ratings:
    overrides: {scorer.are_ratings_reversed: true, scorer.is_predictive: false}
    answer: >-
      All of them, because the ratings seem to run backwards.
counted_features:
  default:
    answer: >-
      On 646 held-out reviews, the rule "more positive than negative words" is right 73.2% of the
      time, a decision tree 77.2% and a random forest 73.5%. Only the tree clearly beats the rule.
      The forest scores 96.0% on its own training reviews. A tree on 2 of the 12 features (word_difference,
      positive_word_share) gets 77.0%.
    report_answer: >-
      On 646 held-out reviews, the rule "more positive than negative words" is right 73.2% of the
      time, a decision tree 77.2% and a random forest 73.5%. Only the tree clearly beats the rule.
      The forest scores 96.0% on its own training reviews. A tree on 2 of the 12 features (word difference,
      positive word share) gets 77.0%.
  both_better:
    overrides: {features.models_better_than_rule: [decision_tree, random_forest]}
    answer: >-
      On 646 held-out reviews, the rule "more positive than negative words" is right 73.2% of the
      time, a decision tree 77.2% and a random forest 73.5%. Both clearly beat the rule. The forest
      scores 96.0% on its own training reviews. A tree on 2 of the 12 features (word_difference, positive_word_share)
      gets 77.0%.
    report_answer: >-
      On 646 held-out reviews, the rule "more positive than negative words" is right 73.2% of the
      time, a decision tree 77.2% and a random forest 73.5%. Both clearly beat the rule. The forest
      scores 96.0% on its own training reviews. A tree on 2 of the 12 features (word difference, positive
      word share) gets 77.0%.
  forest_better:
    overrides: {features.models_better_than_rule: [random_forest]}
    answer: >-
      On 646 held-out reviews, the rule "more positive than negative words" is right 73.2% of the
      time, a decision tree 77.2% and a random forest 73.5%. Only the forest clearly beats the rule.
      The forest scores 96.0% on its own training reviews. A tree on 2 of the 12 features (word_difference,
      positive_word_share) gets 77.0%.
    report_answer: >-
      On 646 held-out reviews, the rule "more positive than negative words" is right 73.2% of the
      time, a decision tree 77.2% and a random forest 73.5%. Only the forest clearly beats the rule.
      The forest scores 96.0% on its own training reviews. A tree on 2 of the 12 features (word difference,
      positive word share) gets 77.0%.
  neither_better:
    overrides: {features.models_better_than_rule: []}
    answer: >-
      On 646 held-out reviews, the rule "more positive than negative words" is right 73.2% of the
      time, a decision tree 77.2% and a random forest 73.5%. Neither clearly beats the rule. The forest
      scores 96.0% on its own training reviews. A tree on 2 of the 12 features (word_difference, positive_word_share)
      gets 77.0%.
    report_answer: >-
      On 646 held-out reviews, the rule "more positive than negative words" is right 73.2% of the
      time, a decision tree 77.2% and a random forest 73.5%. Neither clearly beats the rule. The forest
      scores 96.0% on its own training reviews. A tree on 2 of the 12 features (word difference, positive
      word share) gets 77.0%.
  too_few_ratings:
    overrides: {polarity_classifier: null, features.models_better_than_rule: [], features.selected_names: []}
    answer: >-
      There are too few positive or negative reviews to fit and test a tree.
  not_english:
    overrides: {corpus.is_english: false}
    answer: >-
      They are counts of English words, which don't fit these reviews.
  unrated:
    overrides: {polarity_classifier: null, features.models_better_than_rule: [], features.selected_names: [],
      corpus.rated_count: 0}
    answer: >-
      The reviews have no ratings, so no tree can be fitted.
  carried_over:
    overrides: {training.is_carried_over: true, corpus.rated_count: 0}
    answer: >-
      Carried over with the model, from its build of january.csv (11,456 reviews). On 646 held-out
      reviews, the rule "more positive than negative words" is right 73.2% of the time, a decision
      tree 77.2% and a random forest 73.5%. Only the tree clearly beats the rule. The forest scores
      96.0% on its own training reviews. A tree on 2 of the 12 features (word_difference, positive_word_share)
      gets 77.0%.
    report_answer: >-
      Carried over with the model, from its build of january.csv (11,456 reviews). On 646 held-out
      reviews, the rule "more positive than negative words" is right 73.2% of the time, a decision
      tree 77.2% and a random forest 73.5%. Only the tree clearly beats the rule. The forest scores
      96.0% on its own training reviews. A tree on 2 of the 12 features (word difference, positive
      word share) gets 77.0%.
  not_carried_over_with_model:
    overrides: {training.is_carried_over: true, polarity_classifier: null, features.models_better_than_rule: [],
      features.selected_names: []}
    answer: >-
      This build trained nothing, and no such comparison was carried over with its model.
best_classifier:
  default:
    answer: >-
      This study fits each model afresh, on classes of equal size. For negative against positive,
      learned is right on 94.1% of 646 held-out reviews (95% interval 92.0% to 95.7%). Its lead over
      pretrained may be chance. For all five ratings, learned is right on 50.9% of 595 held-out reviews
      (95% interval 46.9% to 54.9%). It is clearly ahead of doc2vec_logistic.
  not_predictive:
    overrides: {polarity_classifier.is_predictive: false, stars_classifier.is_predictive: false}
    answer: >-
      This study fits each model afresh, on classes of equal size. For negative against positive,
      no model clearly beats guessing on 646 held-out reviews. For all five ratings, no model clearly
      beats guessing on 595 held-out reviews.
  no_stars:
    overrides: {stars_classifier: null}
    answer: >-
      This study fits each model afresh, on classes of equal size. For negative against positive,
      learned is right on 94.1% of 646 held-out reviews (95% interval 92.0% to 95.7%). Its lead over
      pretrained may be chance.
  too_few_ratings:
    overrides: {polarity_classifier: null, stars_classifier: null, scorer.name: null, scorer.is_predictive: null}
    answer: >-
      There are too few negative or positive reviews to train and test on: each needs about 15.
  unrated:
    overrides: {polarity_classifier: null, stars_classifier: null, corpus.rated_count: 0}
    answer: >-
      The reviews have no ratings, so no model can be trained or tested.
  carried_over:
    overrides: {training.is_carried_over: true}
    answer: >-
      Carried over with the model, from its build of january.csv (11,456 reviews). This study fits
      each model afresh, on classes of equal size. For negative against positive, learned is right
      on 94.1% of 646 held-out reviews (95% interval 92.0% to 95.7%). Its lead over pretrained may
      be chance. For all five ratings, learned is right on 50.9% of 595 held-out reviews (95% interval
      46.9% to 54.9%). It is clearly ahead of doc2vec_logistic.
  not_carried_over_with_model:
    overrides: {training.is_carried_over: true, polarity_classifier: null, stars_classifier: null}
    answer: >-
      This build trained nothing, and no such comparison was carried over with its model.
lexicon_plateau:
  default:
    answer: >-
      With 2,680 labelled reviews to set its cut-off, rules_tuned is right on 86.8% of 646 held-out
      reviews, half of them negative. It is within one point of that from 20 reviews.
  no_plateau:
    overrides: {curve.plateau_size: null}
    answer: >-
      With 2,680 labelled reviews to set its cut-off, rules_tuned is right on 86.8% of 646 held-out
      reviews, half of them negative. It had not yet levelled off.
  not_predictive:
    overrides: {scorer.is_predictive: false}
    answer: >-
      No scorer clearly beats guessing, with any number of reviews.
  reversed_ratings:
    overrides: {scorer.are_ratings_reversed: true, scorer.is_predictive: false}
    answer: >-
      That can't be said while the ratings seem to run backwards.
  no_scorer:
    overrides: {curve: null, scorer.name: null, scorer.is_predictive: null}
    answer: >-
      No lexicon fits the language of these reviews, so there is none to compare.
  carried_over:
    overrides: {training.is_carried_over: true}
    answer: >-
      Carried over with the model, from its build of january.csv (11,456 reviews). With 2,680 labelled
      reviews to set its cut-off, rules_tuned is right on 86.8% of 646 held-out reviews, half of them
      negative. It is within one point of that from 20 reviews.
  not_carried_over_with_model:
    overrides: {training.is_carried_over: true, scorer.are_ratings_reversed: true, scorer.is_predictive: false,
      curve: null}
    answer: >-
      This build trained nothing, and no such comparison was carried over with its model.
training_beats_lexicon:
  default:
    answer: >-
      In the study on classes of equal size, a learned model is clearly ahead of rules_tuned from
      100 labelled reviews. With 2,680 to train on, it is right on 94.1% of 646 held-out reviews,
      against 86.8%. Where only one was right, that was the model on 59 and the scorer on 12 (p <
      0.001).
  no_significant_gain:
    overrides: {curve.significant_gain_size: null, curve.p_value: 0.2}
    answer: >-
      In the study on classes of equal size, a learned model shows no clear gain over rules_tuned.
      With 2,680 to train on, it is right on 94.1% of 646 held-out reviews, against 86.8%. Where only
      one was right, that was the model on 59 and the scorer on 12 (p = 0.200).
  significant_loss:
    overrides: {curve.significant_gain_size: null, curve.has_significant_loss: true}
    answer: >-
      In the study on classes of equal size, a learned model is still behind rules_tuned. With 2,680
      to train on, it is right on 94.1% of 646 held-out reviews, against 86.8%. Where only one was
      right, that was the model on 59 and the scorer on 12 (p < 0.001).
  too_few_ratings:
    overrides: {curve: null}
    answer: >-
      There are too few negative or positive reviews to train and test on: each needs about 15.
  carried_over:
    overrides: {training.is_carried_over: true}
    answer: >-
      Carried over with the model, from its build of january.csv (11,456 reviews). In the study on
      classes of equal size, a learned model is clearly ahead of rules_tuned from 100 labelled reviews.
      With 2,680 to train on, it is right on 94.1% of 646 held-out reviews, against 86.8%. Where only
      one was right, that was the model on 59 and the scorer on 12 (p < 0.001).
prediction_accuracy:
  default:
    answer: >-
      Of 323 negative reviews that the learned model never saw, it labels 83.9% negative, and it wrongly
      does so for 2.3% of 1,712 positive ones. Of the reviews that it labels negative, 72.5% are rated
      so, and the rest neutral or positive. Its stars are off by 0.39 on average. Its chance of being
      positive is off by 1.7 percentage points on average. To estimate a share, sum the chances and
      not the labels.
  small_test_set:
    overrides: {model.is_test_set_small: true}
    answer: >-
      Of 323 negative reviews that the learned model never saw, it labels 83.9% negative, and it wrongly
      does so for 2.3% of 1,712 positive ones. Of the reviews that it labels negative, 72.5% are rated
      so, and the rest neutral or positive. Its stars are off by 0.39 on average. Its chance of being
      positive is off by 1.7 percentage points on average. To estimate a share, sum the chances and
      not the labels. With so few to test on, these figures are rough.
  frequent_missing_evidence:
    overrides: {model.no_evidence_share: 0.01}
    answer: >-
      Of 323 negative reviews that the learned model never saw, it labels 83.9% negative, and it wrongly
      does so for 2.3% of 1,712 positive ones. Of the reviews that it labels negative, 72.5% are rated
      so, and the rest neutral or positive. Its stars are off by 0.39 on average. Its chance of being
      positive is off by 1.7 percentage points on average. To estimate a share, sum the chances and
      not the labels. It gives no label to the 1.0% of reviews in which it knows no word.
  no_stars_or_negative_labels:
    overrides: {model.star_error: null, model.negative_precision: null}
    answer: >-
      Of 323 negative reviews that the learned model never saw, it labels 83.9% negative, and it wrongly
      does so for 2.3% of 1,712 positive ones. Its chance of being positive is off by 1.7 percentage
      points on average. To estimate a share, sum the chances and not the labels.
  not_predictive:
    overrides: {model.is_predictive: false, model.has_significant_gain: false}
    answer: >-
      Not at all. On 2,035 reviews that it never saw, the learned model does no better than guessing.
  too_few_test_reviews:
    overrides: {model.is_predictive: false, model.has_significant_gain: false, model.is_test_set_small: true,
      model.negative_count: 2}
    answer: >-
      That is unknown. Only 2 negative and 1,712 positive reviews could test the learned model, which
      is too few.
  one_class:
    overrides: {model.is_predictive: false, model.has_significant_gain: false, model.is_test_set_small: true,
      model.polar_count: null, model.negative_count: null}
    answer: >-
      That is unknown, because the reviews that could test the learned model don't include both negative
      and positive ones.
  unrated:
    overrides: {model.is_predictive: false, model.has_significant_gain: false, corpus.rated_count: 0}
    answer: >-
      That can't be measured without ratings. They come from the pretrained model, which was fitted
      on other English reviews, so read some of them before you rely on them.
  unrated_with_source_model:
    overrides: {model.is_predictive: false, model.has_significant_gain: false, corpus.rated_count: 0,
      training.is_carried_over: true}
    answer: >-
      That can't be measured without ratings. They come from the model that was trained on january.csv,
      so read some of them before you rely on them.
  no_model:
    overrides: {model.is_predictive: false, model.has_significant_gain: false, model.name: null}
    answer: >-
      There are none. The pretrained model knows only English, and training one takes about 25 rated
      texts, both negative and positive.
disagreements:
  default:
    answer: >-
      Of the 2,035 negative or positive reviews that the model never saw, 76 (3.7%) read as the opposite
      of their rating. Some are mistakes of the model, so read review_disagreements from the top.
    report_answer: >-
      Of the 2,035 negative or positive reviews that the model never saw, 76 (3.7%) read as the opposite
      of their rating. Some are mistakes of the model.
  no_contradictions:
    overrides: {model.contradicted_count: 0, model.contradicted_share: 0.0}
    answer: >-
      Of the 2,035 negative or positive reviews that the model never saw, 0 (0.0%) read as the opposite
      of their rating.
  not_predictive:
    overrides: {model.is_predictive: false, model.has_significant_gain: false}
    answer: >-
      That takes a model that has been shown to read these reviews well, and there is none.
  unrated:
    overrides: {model.is_predictive: false, model.has_significant_gain: false, corpus.rated_count: 0}
    answer: >-
      The reviews have no ratings to disagree with.
which_method:
  default:
    answer: >-
      Use the learned model, in review_predictions. On 2,035 reviews that it never saw, the model
      ranks a positive one above a negative one 98.2% of the time, and rules_tuned 91.9%. The difference
      is +6.31 points (95% interval +4.92 to +7.69).
    report_answer: >-
      Use the learned model. On 2,035 reviews that it never saw, the model ranks a positive one above
      a negative one 98.2% of the time, and the best word list 91.9%. The difference is +6.31 points
      (95% interval +4.92 to +7.69).
  no_gain_in_study:
    overrides: {curve.significant_gain_size: null}
    answer: >-
      Use the learned model, in review_predictions. On 2,035 reviews that it never saw, the model
      ranks a positive one above a negative one 98.2% of the time, and rules_tuned 91.9%. The difference
      is +6.31 points (95% interval +4.92 to +7.69). The study on classes of equal size shows no such
      gain, but it trains on fewer reviews and tests only the label.
    report_answer: >-
      Use the learned model. On 2,035 reviews that it never saw, the model ranks a positive one above
      a negative one 98.2% of the time, and the best word list 91.9%. The difference is +6.31 points
      (95% interval +4.92 to +7.69). The study on classes of equal size shows no such gain, but it
      trains on fewer reviews and tests only the label.
  significant_only_in_study:
    overrides: {model.has_significant_gain: false}
    answer: >-
      Use the learned model, in review_predictions. On 2,035 reviews that it never saw, the model
      ranks a positive one above a negative one 98.2% of the time, and rules_tuned 91.9%. The difference
      is +6.31 points (95% interval +4.92 to +7.69). That alone could be chance, but the study on
      classes of equal size shows a clear gain.
    report_answer: >-
      Use the learned model. On 2,035 reviews that it never saw, the model ranks a positive one above
      a negative one 98.2% of the time, and the best word list 91.9%. The difference is +6.31 points
      (95% interval +4.92 to +7.69). That alone could be chance, but the study on classes of equal
      size shows a clear gain.
  gain_only_in_study:
    overrides: {model.has_significant_gain: false, model.has_gain: false}
    answer: >-
      Use either the learned model, in review_predictions, or the scorer rules_tuned: neither is clearly
      better. On 2,035 reviews that it never saw, the model ranks a positive one above a negative
      one 98.2% of the time, and rules_tuned 91.9%. The difference is +6.31 points (95% interval +4.92
      to +7.69). The gain that the study on classes of equal size shows doesn't carry over to this
      model.
    report_answer: >-
      Use either the learned model or the best word list: neither is clearly better. On 2,035 reviews
      that it never saw, the model ranks a positive one above a negative one 98.2% of the time, and
      the best word list 91.9%. The difference is +6.31 points (95% interval +4.92 to +7.69). The
      gain that the study on classes of equal size shows doesn't carry over to this model.
  no_significant_gain:
    overrides: {model.has_significant_gain: false, curve.significant_gain_size: null}
    answer: >-
      Use either the learned model, in review_predictions, or the scorer rules_tuned: neither is clearly
      better. On 2,035 reviews that it never saw, the model ranks a positive one above a negative
      one 98.2% of the time, and rules_tuned 91.9%. The difference is +6.31 points (95% interval +4.92
      to +7.69).
    report_answer: >-
      Use either the learned model or the best word list: neither is clearly better. On 2,035 reviews
      that it never saw, the model ranks a positive one above a negative one 98.2% of the time, and
      the best word list 91.9%. The difference is +6.31 points (95% interval +4.92 to +7.69).
  significant_loss:
    overrides: {model.has_significant_gain: false, curve.significant_gain_size: null, model.has_gain: false,
      model.has_significant_loss: true}
    answer: >-
      Use the scorer rules_tuned. On 2,035 reviews that it never saw, the model ranks a positive one
      above a negative one 98.2% of the time, and rules_tuned 91.9%. The difference is +6.31 points
      (95% interval +4.92 to +7.69).
    report_answer: >-
      Use the best word list. On 2,035 reviews that it never saw, the model ranks a positive one above
      a negative one 98.2% of the time, and the best word list 91.9%. The difference is +6.31 points
      (95% interval +4.92 to +7.69).
  no_scorer:
    overrides: {model.has_significant_gain: false, scorer.name: null, scorer.is_predictive: null,
      model.auc_gain_low: null, curve: null}
    answer: >-
      Use the learned model, in review_predictions. On 2,035 reviews that it never saw, the model
      ranks a positive one above a negative one 98.2% of the time (95% interval 97.4% to 98.8%).
    report_answer: >-
      Use the learned model. On 2,035 reviews that it never saw, the model ranks a positive one above
      a negative one 98.2% of the time (95% interval 97.4% to 98.8%).
  only_scorer_predictive:
    overrides: {model.is_predictive: false, model.has_significant_gain: false}
    answer: >-
      Use the scorer rules_tuned, which needs no training. The learned model hasn't been shown to
      beat guessing.
    report_answer: >-
      Use the best word list, which needs no training. The learned model hasn't been shown to beat
      guessing.
  only_scorer_predictive_and_no_model:
    overrides: {model.is_predictive: false, model.has_significant_gain: false, corpus.is_english: false,
      model.name: null}
    answer: >-
      Use the scorer rules_tuned, which needs no training.
    report_answer: >-
      Use the best word list, which needs no training.
  nothing_predictive:
    overrides: {model.is_predictive: false, model.has_significant_gain: false, scorer.is_predictive: false}
    answer: >-
      No method fits: none clearly beats guessing. Check that the right columns were read as the text
      and the rating.
  reversed_ratings:
    overrides: {scorer.are_ratings_reversed: true, scorer.is_predictive: false}
    answer: >-
      First check the ratings, which seem to run backwards. If a higher number or a 1 means worse,
      reverse them in the file and build again, since until then good and bad change places in every
      answer. Use the learned model, in review_predictions. On 2,035 reviews that it never saw, the
      model ranks a positive one above a negative one 98.2% of the time, and rules_tuned 91.9%. The
      difference is +6.31 points (95% interval +4.92 to +7.69).
    report_answer: >-
      First check the ratings, which seem to run backwards. If a higher number or a 1 means worse,
      reverse them in the file and build again, since until then good and bad change places in every
      answer. Use the learned model. On 2,035 reviews that it never saw, the model ranks a positive
      one above a negative one 98.2% of the time, and the best word list 91.9%. The difference is
      +6.31 points (95% interval +4.92 to +7.69).
  unrated:
    overrides: {model.is_predictive: false, model.has_significant_gain: false, scorer.is_predictive: false,
      rated_texts.are_too_few: true, rated_texts.negative_count: 3, rated_texts.positive_count: 9,
      corpus.rated_count: 0, model.name: pretrained}
    answer: >-
      Use the pretrained model, in review_predictions. On other English reviews it does better than
      any scorer. To check that here, and to train a model of your own, rate a few hundred of these.
    report_answer: >-
      Use the pretrained model. On other English reviews it does better than any scorer. To check
      that here, and to train a model of your own, rate a few hundred of these.
  too_few_ratings:
    overrides: {model.is_predictive: false, model.has_significant_gain: false, scorer.is_predictive: false,
      rated_texts.are_too_few: true, rated_texts.negative_count: 3, rated_texts.positive_count: 9,
      model.name: pretrained}
    answer: >-
      Use the pretrained model, in review_predictions. On other English reviews it does better than
      any scorer, but read some of its results: 3 negative and 9 positive ratings are too few to check
      it here.
    report_answer: >-
      Use the pretrained model. On other English reviews it does better than any scorer, but read
      some of its results: 3 negative and 9 positive ratings are too few to check it here.
  too_few_ratings_with_source_model:
    overrides: {model.is_predictive: false, model.has_significant_gain: false, scorer.is_predictive: false,
      rated_texts.are_too_few: true, rated_texts.negative_count: 3, rated_texts.positive_count: 9,
      training.is_carried_over: true}
    answer: >-
      Use the learned model, in review_predictions, and read some of its results: 3 negative and 9
      positive ratings are too few to check it here.
    report_answer: >-
      Use the learned model, and read some of its results: 3 negative and 9 positive ratings are too
      few to check it here.
  too_few_ratings_with_user_lexicon:
    overrides: {model.is_predictive: false, model.has_significant_gain: false, scorer.is_predictive: false,
      rated_texts.are_too_few: true, rated_texts.negative_count: 3, rated_texts.positive_count: 9,
      corpus.is_english: false, scorer.name: danish}
    answer: >-
      Use the scorer danish, which needs no training, and read some of its results: 3 negative and
      9 positive ratings are too few to check it.
    report_answer: >-
      Use the best word list, which needs no training, and read some of its results: 3 negative and
      9 positive ratings are too few to check it.
  too_few_ratings_after_language_change:
    overrides: {model.is_predictive: false, model.has_significant_gain: false, scorer.name: null,
      scorer.is_predictive: null, rated_texts.are_too_few: true, rated_texts.negative_count: 3, rated_texts.positive_count: 9,
      corpus.is_english: false, training.is_carried_over: true, training.has_language_changed: true}
    answer: >-
      No method fits: the reviews don't seem to be in English, and have too few ratings to learn from.
      Add a lexicon for their language, or rate more of them.
  unrated_and_not_english:
    overrides: {model.is_predictive: false, model.has_significant_gain: false, scorer.name: null,
      scorer.is_predictive: null, rated_texts.are_too_few: true, rated_texts.negative_count: 3, rated_texts.positive_count: 9,
      corpus.is_english: false, corpus.rated_count: 0}
    answer: >-
      No method fits: the reviews don't seem to be in English, and have no ratings to learn from.
      Add a lexicon for their language, or rate a few hundred of them.
training_again:
  default:
    answer: >-
      No. The model was trained in this build. To keep its predictions when the reviews are next updated,
      give this warehouse as the model.
    report_answer: >-
      No. The model was trained in this build.
  pretrained:
    overrides: {training.is_learned: false}
    answer: >-
      Not yet. Training takes about 25 rated texts, both negative and positive.
  carried_over:
    overrides: {training.is_carried_over: true}
    answer: >-
      Not yet. It usually takes twice the ratings, and 500 at least, or a clear fall in accuracy.
      This build trained nothing, and took the learned model of january.csv (11,456 reviews). Training
      now would learn from about 8,945 of these reviews, where this model learned from 8,008 of them.
  too_few_ratings:
    overrides: {training.is_carried_over: true, rated_texts.are_too_few: true, rated_texts.negative_count: 3,
      rated_texts.positive_count: 9}
    answer: >-
      Not yet. With 3 negative and 9 positive ratings, these reviews have little to teach a model.
      This build trained nothing, and took the learned model of january.csv (11,456 reviews).
  language_changed:
    overrides: {training.is_carried_over: true, training.has_language_changed: true}
    answer: >-
      Yes. These reviews seem to be in another language than the model's. This build trained nothing,
      and took the learned model of january.csv (11,456 reviews). Training now would learn from about
      8,945 of these reviews, where this model learned from 8,008 of them.
  language_changed_with_too_few_ratings:
    overrides: {training.is_carried_over: true, rated_texts.are_too_few: true, rated_texts.negative_count: 3,
      rated_texts.positive_count: 9, training.has_language_changed: true}
    answer: >-
      Not yet. With 3 negative and 9 positive ratings, these reviews have little to teach a model.
      This build trained nothing, and took the learned model of january.csv (11,456 reviews). They
      seem to be in another language than the model's, so don't rely on its predictions.
  new_ratings:
    overrides: {training.is_carried_over: true, training.has_new_ratings: true}
    answer: >-
      Yes. These reviews have stars or a class that the model never learned, and so can't predict.
      This build trained nothing, and took the learned model of january.csv (11,456 reviews). Training
      now would learn from about 8,945 of these reviews, where this model learned from 8,008 of them.
  significant_loss:
    overrides: {training.is_carried_over: true, model.has_significant_loss: true}
    answer: >-
      Yes. The model is now clearly behind the scorer rules_tuned. This build trained nothing, and
      took the learned model of january.csv (11,456 reviews). Training now would learn from about
      8,945 of these reviews, where this model learned from 8,008 of them.
  auc_dropped:
    overrides: {training.is_carried_over: true, training.has_auc_dropped: true, training.new_text_count: 400,
      training.new_text_auc: 0.81}
    answer: >-
      Probably. The model does clearly worse than it did at first. This build trained nothing, and
      took the learned model of january.csv (11,456 reviews). Training now would learn from about
      8,945 of these reviews, where this model learned from 8,008 of them. On 400 reviews that are
      new to it, it ranks a positive one above a negative one 81.0% of the time, against 98.1% when
      it was trained.
  train_set_doubled:
    overrides: {training.is_carried_over: true, training.has_train_set_doubled: true}
    answer: >-
      Probably. There are many more ratings to learn from. This build trained nothing, and took the
      learned model of january.csv (11,456 reviews). Training now would learn from about 8,945 of
      these reviews, where this model learned from 8,008 of them.
  rules_changed:
    overrides: {training.is_carried_over: true, training.have_rules_changed: true}
    answer: >-
      Probably. The words or rules that the model was trained with have changed. This build trained
      nothing, and took the learned model of january.csv (11,456 reviews). Training now would learn
      from about 8,945 of these reviews, where this model learned from 8,008 of them.
