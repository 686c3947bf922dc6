<script>
  /** true or false selects the positive or negative colour, and null the neutral one. */
  export let isPositive;

  $: colorClass = isPositive == null ? 'bg-base-200' : isPositive ? 'bg-positive/10 text-positive' : 'bg-negative/10 text-negative';
</script>

<span class="inline-block rounded-full px-2 py-0.5 text-xs font-semibold {colorClass}"><slot /></span>
