<!-- The name, rating and standing of `item`, a row of item_ratings joined to site_metadata. -->
<script>
  import Badge from './Badge.svelte';
  import MetricCards from './MetricCards.svelte';
  import PageTitle from './PageTitle.svelte';
  import { formatValue } from './format.js';

  export let item;

  const formatStars = (value) => (value == null ? null : formatValue(value, 'stars'));

  $: isComparable = item.item_count > 1 && item.adjusted_stars != null;
  $: metrics = [
    {
      label: item.mean_stars == null ? 'Stars, estimated' : 'Stars, adjusted',
      value: formatStars(item.adjusted_stars),
      note: `Likely ${formatStars(item.stars_low)} to ${formatStars(item.stars_high)}`
    },
    { label: 'All items', value: isComparable ? formatStars(item.overall_stars) : null, note: 'Their average' },
    { label: 'Stars as given', value: formatStars(item.mean_stars), note: 'The plain average' },
    { label: 'Reviews', value: item.review_count }
  ];
</script>

<PageTitle title={item.item_name} listPage="items" />
<div class="mt-2 flex flex-wrap items-center gap-x-3 gap-y-1 text-sm text-base-content-muted">
  {#if item.verdict}
    <Badge isPositive={item.is_above}>{item.verdict}</Badge>
  {:else if isComparable}
    <span>Not clearly above or below average.</span>
  {/if}
  {#if item.item_id !== item.item_name}<span class="line-clamp-1">Code {item.item_id}</span>{/if}
</div>
<MetricCards data={metrics} />
