<!-- A select of the `value` and `label` columns of `data`. It sets the query input ${inputs.name.sql}. -->
<script>
  import QueryInput from './QueryInput.svelte';
  import QueryRows from './QueryRows.svelte';
  import { createParameterStore } from './url.js';

  export let data;
  export let name;
  export let title;

  const selectedValue = createParameterStore(name);
</script>

<QueryRows {data} let:rows>
  {@const { value, label = value } = rows.find((row) => row.value === $selectedValue) ?? rows[0]}
  <QueryInput {name} {value} {label} />
  <label class="mr-4 mt-3 inline-flex max-w-full items-center gap-2 text-sm">
    <span class="shrink-0 text-base-content-muted">{title}</span>
    <select
      {name}
      on:change={({ target }) => selectedValue.set(target.value)}
      class="min-w-0 max-w-xs truncate rounded-md border bg-base-100 px-2 py-1.5 font-medium"
      style:appearance="auto"
    >
      {#each rows as row (row.value)}
        <option value={row.value} selected={row.value === value}>{row.label ?? row.value}</option>
      {/each}
    </select>
  </label>
</QueryRows>
