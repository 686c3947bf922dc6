<!-- Registers a column with the parent Table. Its props are passed to TableCell. -->
<script>
  import { getContext } from 'svelte';

  getContext('columns').update((columns) => [...columns, $$props]);
</script>
