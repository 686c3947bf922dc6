<!-- The title of an item or topic page, below a link to `listPage`. -->
<script>
  import { base } from '$app/paths';

  export let title;
  export let listPage;
</script>

<svelte:head><title>{title}</title></svelte:head>

<a href="{base}/{listPage}/" class="link text-sm print:hidden">← All {listPage}</a>
<h1 class="mt-2 font-bold tracking-tight text-base-heading {title.length > 90 ? 'text-lg' : 'text-2xl'}">{title}</h1>
