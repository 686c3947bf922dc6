<!-- A text area for a review, with the model's prediction and each term's contribution to it. -->
<script>
  import ChartFigure from './ChartFigure.svelte';
  import MetricCards from './MetricCards.svelte';
  import TwoColumns from './TwoColumns.svelte';
  import { formatValue } from './format.js';
  import { predictRating } from './predict.js';
  import { createScorer } from './score.js';
  import { tokenize } from './tokenize.js';

  // Each prop is the rows of the table of the same name.
  export let ratingIntercepts, termWeights, wordRules, clauseRules, tunedTerms, tunedRules;

  const TERM_LIMIT = 9;
  let text = 'The service was friendly and I love the look, but the quality is very poor.';

  const formatRating = ({ stars, sentiment }) => (stars ? `${stars} ${stars === 1 ? 'star' : 'stars'}` : sentiment);

  $: scoreText = createScorer(clauseRules, tunedTerms, tunedRules[0]);
  $: weightsByTerm = new Map(termWeights.map((row) => [row.term, row]));
  $: prediction = predictRating(tokenize(text, wordRules), scoreText(text), weightsByTerm, ratingIntercepts);
  $: metrics = [
    { label: 'Predicted rating', value: prediction.rating ? formatRating(prediction.rating) : 'None' },
    { label: 'Reads as', value: prediction.rating?.stars && prediction.rating.sentiment },
    { label: 'Chance that it is positive', value: formatValue(prediction.positiveProbability, 'percent') }
  ];
  $: rankedTerms = [...prediction.contributions].sort(([, a], [, b]) => Math.abs(b) - Math.abs(a));
  $: remainder = rankedTerms.slice(TERM_LIMIT).reduce((total, [, contribution]) => total + contribution, 0);

  // The keys of these rows are the headers of the CSV downloads.
  $: probabilityRows = prediction.distribution
    .map((row) => ({ rating: formatRating(row), sentiment: row.sentiment, chance: row.probability }))
    .reverse();
  $: contributionRows = [
    ['Before any word', prediction.priorProbability, 'neutral'],
    ...rankedTerms.slice(0, TERM_LIMIT).sort(([, a], [, b]) => b - a),
    ...(remainder ? [['(other words)', remainder]] : []),
    ['In all', prediction.positiveProbability, 'total']
  ].map(([term, value, series]) => ({ term, push: value, side: series ?? (value > 0 ? 'positive' : 'negative') }));
</script>

<label class="mt-6 block">
  <span class="text-sm font-semibold text-base-heading">Type or paste a review</span>
  <textarea bind:value={text} rows="4" class="mt-2 block w-full rounded-lg border bg-base-200 p-3" />
</label>

{#if text.trim()}
  <div aria-live="polite"><MetricCards data={metrics} /></div>
  <TwoColumns>
    <ChartFigure type="bar" data={probabilityRows} title="Chance of each rating" label="rating" value="chance" series="sentiment" xTitle="Chance" unit="percent" max={1} height={330} />
    {#if rankedTerms.length}
      <ChartFigure type="bar" data={contributionRows} title="How the chance of being positive adds up" note="The model starts from its lean, and each word moves it." label="term" value="push" series="side" xTitle="Chance that it is positive" unit="percent" height={330} showValues hideLegend />
    {:else}
      <p class="my-5 text-sm text-base-content-muted">
        The model knows none of these words, so it predicts nothing. The chances are those of any review.
      </p>
    {/if}
  </TwoColumns>
{/if}
