<!-- A Table of top_changes rows. -->
<script>
  import Table from './Table.svelte';
  import TableColumn from './TableColumn.svelte';

  export let data;
  export let title;
  export let note = undefined;
  export let hideItem = false;
</script>

<Table {data} {title} {note}>
  {#if !hideItem}<TableColumn id="item_name" title="Item" linkType="item" wrap />{/if}
  <TableColumn id="measure" title="What changed" linkType="topic" wrap />
  <TableColumn id="change" title="Before and after" badgeColumn="is_better" />
  <TableColumn id="since" title="Since" />
  <TableColumn id="after_count" title="Reviews since" unit="count" />
</Table>
