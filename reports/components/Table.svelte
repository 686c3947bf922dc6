<!-- A sortable table of the query `data`, with one TableColumn child per column. All-null columns are omitted.
     In a narrow viewport, each row is rendered as a card. -->
<script>
  import { setContext } from 'svelte';
  import { writable } from 'svelte/store';
  import Caption from './Caption.svelte';
  import QueryRows from './QueryRows.svelte';
  import TableCell from './TableCell.svelte';
  import { formatCount } from './format.js';
  import { isPrinting } from './theme.js';
  import { createParameterStore } from './url.js';

  export let data;
  export let title;
  export let note = undefined;
  /** The number of rows rendered unless the table is expanded or printed. */
  export let rowLimit = 10;

  const columns = setContext('columns', writable([]));
  const slug = title.toLowerCase().replace(/\W+/g, '-');
  const isExpanded = createParameterStore(`all-${slug}`);
  /** A column id, prefixed with `-` for descending order. */
  const sortKey = createParameterStore(`sort-${slug}`);

  function sortRows(rows, key) {
    const [id, sign] = key?.startsWith('-') ? [key.slice(1), -1] : [key, 1];
    const compareValues = (a, b) => (a == null) - (b == null) || sign * (a > b ? 1 : a < b ? -1 : 0);
    return id ? [...rows].sort((a, b) => compareValues(a[id], b[id])) : rows;
  }

  const getSortDirection = (id, key) => (key === id ? 'ascending' : key === `-${id}` ? 'descending' : undefined);
</script>

<slot />
<QueryRows {data} placeholderHeight={160} let:rows>
  {@const visibleColumns = $columns.filter(({ id }) => rows.some((row) => row[id] != null))}
  <figure class="mb-7 mt-5 min-w-0">
    <Caption {title} {note} {rows} />
    <table class="w-full text-sm max-sm:block">
      <thead class="break-inside-avoid max-sm:hidden">
        <tr class="border-b text-xs text-base-content-muted">
          {#each visibleColumns as { id, title, wrap }}
            <th aria-sort={getSortDirection(id, $sortKey)} class="py-1.5 pl-4 align-bottom font-medium first:pl-0 {wrap ? 'text-left' : 'text-right'}">
              <button on:click={() => sortKey.set($sortKey === `-${id}` ? id : `-${id}`)} class="[overflow-wrap:normal] [text-align:inherit] hover:text-primary">
                {title}{{ ascending: ' ↑', descending: ' ↓' }[getSortDirection(id, $sortKey)] ?? ''}
              </button>
            </th>
          {/each}
        </tr>
      </thead>
      <tbody class="max-sm:block">
        {#each sortRows(rows, $sortKey).slice(0, $isExpanded || $isPrinting ? undefined : rowLimit) as row}
          <tr class="break-inside-avoid flex-wrap gap-x-4 gap-y-0.5 border-b max-sm:flex max-sm:py-2">
            {#each visibleColumns as column}<TableCell {row} {...column} />{/each}
          </tr>
        {/each}
      </tbody>
    </table>
    {#if rows.length > rowLimit}
      <button on:click={() => isExpanded.set($isExpanded ? null : 'yes')} class="link mt-2 text-sm print:hidden">
        {$isExpanded ? 'Show fewer' : `Show all ${formatCount(rows.length)}`}
      </button>
    {/if}
  </figure>
  <slot name="empty" slot="empty" />
</QueryRows>
