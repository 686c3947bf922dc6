// The browser implementation of the model. The descriptions of term_weights and review_predictions give the formula.

const INTEGRATION_STEPS = 2000;

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

function softmax(logits) {
  const maxLogit = Math.max(...logits);
  const exponentials = logits.map((logit) => Math.exp(logit - maxLogit));
  return exponentials.map((exponential) => exponential / sum(exponentials));
}

function classifySentiment(distribution) {
  const [negative, neutral, positive] = ['negative', 'neutral', 'positive'].map((sentiment) =>
    sum(distribution.map((row) => (row.sentiment === sentiment ? row.probability * row.label_weight : 0)))
  );
  if (negative >= Math.max(neutral, positive)) return 'negative';
  return positive > 0.5 ? 'positive' : 'neutral';
}

const sumPositiveProbability = (probabilities, ratings) =>
  sum(probabilities.filter((_, index) => ratings[index].sentiment === 'positive'));

/**
 * Average the gradient of the positive probability with respect to each logit, from the intercepts to
 * the intercepts plus `logitOffsets`. The terms' contributions then sum to the change in that probability.
 */
function integrateGradients(ratings, logitOffsets) {
  const gradients = ratings.map(() => 0);
  for (let step = 0.5; step < INTEGRATION_STEPS; step++) {
    const probabilities = softmax(ratings.map(({ intercept }, index) => intercept + (logitOffsets[index] * step) / INTEGRATION_STEPS));
    const positiveProbability = sumPositiveProbability(probabilities, ratings);
    ratings.forEach(({ sentiment }, index) => {
      gradients[index] += (probabilities[index] * ((sentiment === 'positive') - positiveProbability)) / INTEGRATION_STEPS;
    });
  }
  return gradients;
}

/** Return the predicted rating (undefined if no term has a weight), the distribution and each term's contribution. */
export function predictRating(words, rulesScore, weightsByTerm, ratings) {
  const bigrams = words.slice(1).map((word, index) => `${words[index]} ${word}`);
  const weightRows = [...words, ...bigrams].map((term) => weightsByTerm.get(term)).filter(Boolean);
  const lengthNorm = Math.sqrt(Math.max(words.length, 1));

  const termLogits = weightRows.map((row) => [row.term, ratings.map(({ label }) => row[`weight_${label}`] / lengthNorm)]);
  if (rulesScore) termLogits.push(['(phrasing)', ratings.map((rating) => (rating.rules_weight * rulesScore) / lengthNorm)]);
  const logitOffsets = ratings.map((_, index) => sum(termLogits.map(([, logits]) => logits[index])));

  const probabilities = softmax(ratings.map(({ intercept }, index) => intercept + logitOffsets[index]));
  const distribution = ratings.map((rating, index) => ({
    ...rating,
    probability: probabilities[index],
    cumulativeProbability: sum(probabilities.slice(0, index + 1))
  }));
  const sentiment = termLogits.length ? classifySentiment(distribution) : null;
  const candidates = distribution.filter((row) => row.sentiment === sentiment);

  const gradients = integrateGradients(ratings, logitOffsets);
  const contributions = new Map();
  for (const [term, logits] of termLogits) {
    contributions.set(term, (contributions.get(term) ?? 0) + sum(logits.map((logit, index) => logit * gradients[index])));
  }

  return {
    rating: candidates.find((row) => row.cumulativeProbability >= 0.5) ?? candidates.at(-1),
    distribution,
    priorProbability: sumPositiveProbability(softmax(ratings.map(({ intercept }) => intercept)), ratings),
    positiveProbability: sumPositiveProbability(probabilities, ratings),
    contributions
  };
}
