<!-- One card for each row of `data`, from the columns `label`, `value` and optionally `note`. -->
<script>
  import QueryRows from './QueryRows.svelte';

  export let data;
</script>

<QueryRows {data} placeholderHeight={76} let:rows>
  <dl class="my-5 grid grid-cols-2 gap-3 sm:auto-cols-fr sm:grid-flow-col sm:grid-cols-none">
    {#each rows.filter((row) => row.value != null) as { label, value, note }}
      <div class="rounded-lg border px-4 py-3">
        <dt class="text-xs text-base-content-muted">{label}</dt>
        <dd class="text-2xl font-semibold text-base-heading">{value.toLocaleString('en')}</dd>
        {#if note}<dd class="text-xs text-base-content-muted">{note}</dd>{/if}
      </div>
    {/each}
  </dl>
</QueryRows>
