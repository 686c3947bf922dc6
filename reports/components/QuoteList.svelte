<!-- A list of review quotes, from rows of `quote`, `stars` and `month`, and optionally `topics` and `item_name`. -->
<script>
  import Caption from './Caption.svelte';
  import QueryRows from './QueryRows.svelte';
  import Quote from './Quote.svelte';
  import { getDetailUrl } from './url.js';

  export let data;
  export let title;
  export let note = undefined;
  export let sentiment = 'negative';
</script>

<QueryRows {data} placeholderHeight={200} let:rows>
  <figure class="mb-7 mt-5 min-w-0">
    <Caption {title} {note} {rows} />
    {#each rows as row}
      <blockquote class="my-3 break-inside-avoid border-l-[3px] pl-3 {sentiment === 'negative' ? 'border-negative' : 'border-positive'}">
        <div class="max-w-3xl"><Quote text={row.quote} /></div>
        <div class="mt-0.5 flex flex-wrap gap-x-3 text-xs text-base-content-muted">
          {#if row.stars}<span role="img" aria-label="{row.stars} of 5 stars">{'★'.repeat(row.stars).padEnd(5, '☆')}</span>{/if}
          {#if row.month}<span>{row.month}</span>{/if}
          {#if row.topics}<span>Complains of {row.topics}</span>{/if}
          {#if row.item_name}<a href={getDetailUrl('item', row)} class="link max-w-[16rem] truncate">{row.item_name}</a>{/if}
        </div>
      </blockquote>
    {/each}
  </figure>
</QueryRows>
