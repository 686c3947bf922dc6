<!-- The topics with the most mentions of one `sentiment`, each with a quote. -->
<script>
  import QueryRows from './QueryRows.svelte';
  import Quote from './Quote.svelte';
  import { formatCount } from './format.js';
  import { getDetailUrl } from './url.js';

  /** Rows of `topic`, `review_count`, `sentiment_count` and `quote`. */
  export let data;
  export let title;
  export let sentiment;

  const [verb, colorClass] = sentiment === 'negative' ? ['complain', 'bg-negative'] : ['praise it', 'bg-positive'];
</script>

<QueryRows {data} placeholderHeight={420} let:rows>
  {@const maxCount = Math.max(...rows.map((row) => row.sentiment_count))}
  <div class="mt-4 break-inside-avoid rounded-lg border p-4">
    <h3 class="text-sm font-semibold text-base-heading">{title}</h3>
    <ol>
      {#each rows as row}
        <li class="mt-3.5">
          <div class="flex items-baseline justify-between gap-3">
            <a href={getDetailUrl('topic', row)} class="font-medium text-base-heading hover:underline">{row.topic}</a>
            <span class="shrink-0 text-xs text-base-content-muted">
              {formatCount(row.sentiment_count)} of {formatCount(row.review_count)} mentions {verb}
            </span>
          </div>
          <div class="my-1 h-1.5 rounded-full {colorClass}" style:width="{(100 * row.sentiment_count) / maxCount}%" />
          {#if row.quote}<div class="text-sm text-base-content-muted"><Quote text={row.quote} /></div>{/if}
        </li>
      {/each}
    </ol>
  </div>
</QueryRows>
