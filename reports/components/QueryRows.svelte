<!-- Awaits a query and passes its rows to the default slot. Renders the slot `empty` if there are none. -->
<script>
  import { Query } from '@evidence-dev/sdk/usql';
  import { readable } from 'svelte/store';

  /** A query or an array of rows. */
  export let data;
  export let placeholderHeight = 48;
  /** Passes Arrow's read-only row proxies, because copying a large table takes seconds. */
  export let zeroCopy = false;

  $: isQuery = Query.isQuery(data);
  $: result = isQuery ? data : readable(data);
  $: if (isQuery) data.fetch();
  $: isLoading = isQuery ? !$result.dataLoaded : !data;
  $: rows = isLoading ? [] : Array.from($result, (row) => (zeroCopy ? row : { ...row }));
</script>

{#if isQuery && $result.error}
  <p role="alert" class="text-negative">{$result.error.message}</p>
{:else if isLoading}
  <div aria-busy="true" class="my-3 rounded-lg bg-base-200" style:height="{placeholderHeight}px" />
{:else if rows.length}
  <slot {rows} />
{:else}
  <slot name="empty" />
{/if}
