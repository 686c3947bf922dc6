<script>
  import Badge from './Badge.svelte';
  import Quote from './Quote.svelte';
  import { formatValue } from './format.js';
  import { getDetailUrl } from './url.js';

  export let row;
  export let id;
  export let title;
  /** For a number, a key of UNIT_FORMATS in format.js. */
  export let unit = undefined;
  /** `item` or `topic`: links the value to that detail page. */
  export let linkType = undefined;
  /** Renders the value as a Badge, with this boolean column as `isPositive`. */
  export let badgeColumn = undefined;
  /** Left-aligns the value and lets it wrap. */
  export let wrap = false;

  $: value = row[id];
  $: href = linkType && getDetailUrl(linkType, row);
</script>

<td
  class="align-top max-sm:first:font-medium sm:py-2 sm:pl-4 sm:first:pl-0
    {wrap ? 'max-sm:basis-full sm:min-w-[6rem]' : 'tabular-nums sm:whitespace-nowrap sm:text-right'}
    {value == null ? 'max-sm:hidden' : ''}"
>
  {#if value != null}
    {#if !wrap && !badgeColumn}<span class="text-xs font-normal text-base-content-muted sm:hidden">{title}</span>{/if}
    {#if badgeColumn}
      <Badge isPositive={row[badgeColumn]}>{value}</Badge>
    {:else if href}
      <a {href} title={value} class="link line-clamp-2 print:line-clamp-none">{value}</a>
    {:else if id === 'quote'}
      <Quote text={value} />
    {:else}
      {unit ? formatValue(value, unit) : value}
    {/if}
  {/if}
</td>
