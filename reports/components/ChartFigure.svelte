<!-- A chart of the query `data`, with a caption. Undeclared props are passed to the chart builder. -->
<script>
  import Caption from './Caption.svelte';
  import QueryRows from './QueryRows.svelte';
  import { CHART_BUILDERS } from './charts/index.js';
  import { renderChart } from './charts/render.js';
  import { colorScheme, isPrinting, theme } from './theme.js';

  export let data;
  /** A key of CHART_BUILDERS. */
  export let type;
  export let title;
  export let note = undefined;

  // Scripts cannot measure the printed page. This width in pixels fits A4 and Letter.
  const PRINT_WIDTH = 680;
  let contentRect;
  $: width = $isPrinting ? PRINT_WIDTH : contentRect?.width;
</script>

<QueryRows {data} placeholderHeight={300} let:rows>
  {@const { height = 300, ...options } = CHART_BUILDERS[type](rows, { ...$$restProps, theme: $theme, width })}
  <figure class="mb-7 mt-5 min-w-0 break-inside-avoid" bind:contentRect>
    <Caption {title} {note} {rows} />
    <div class="overflow-hidden" style:height="{height}px" use:renderChart={{ options, width, height, colorScheme: $colorScheme }} />
  </figure>
</QueryRows>
