<!-- Rows of outlier_items, as one Table for each `standing`. -->
<script>
  import QueryRows from './QueryRows.svelte';
  import Table from './Table.svelte';
  import TableColumn from './TableColumn.svelte';
  import TwoColumns from './TwoColumns.svelte';

  export let data;
  export let note = undefined;
</script>

<QueryRows {data} placeholderHeight={300} let:rows>
  <TwoColumns>
    {#each ['above', 'below'] as standing}
      <Table data={rows.filter((row) => row.standing === standing)} title="Clearly {standing} average" {note} rowLimit={5}>
        <TableColumn id="item_name" title="Item" linkType="item" wrap />
        <TableColumn id="adjusted_stars" title="Stars" unit="stars" />
        <TableColumn id="review_count" title="Reviews" unit="count" />
      </Table>
    {/each}
  </TwoColumns>
</QueryRows>
