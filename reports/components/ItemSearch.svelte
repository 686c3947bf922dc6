<!-- A search form that submits to Items. With `isLive`, typing also updates the query input ${inputs.q.sql}. -->
<script>
  import { base } from '$app/paths';
  import QueryInput from './QueryInput.svelte';
  import { createParameterStore } from './url.js';

  export let isLive = false;

  const searchText = createParameterStore('q');
  let inputElement;
  let debounceTimer;

  function scheduleSearch() {
    clearTimeout(debounceTimer);
    if (isLive) debounceTimer = setTimeout(() => inputElement && searchText.set(inputElement.value), 200);
  }

  // The URL parameter is debounced, so it must not overwrite a focused input.
  $: if (inputElement && inputElement !== document.activeElement) inputElement.value = $searchText ?? '';
</script>

{#if isLive}<QueryInput name="q" />{/if}
<form action="{base}/items/" role="search" class="my-5 flex max-w-xl gap-2 {$searchText ? '' : 'print:hidden'}">
  <input
    bind:this={inputElement}
    on:input={scheduleSearch}
    type="search"
    name="q"
    aria-label="Find an item"
    placeholder="Find an item by name"
    autocomplete="off"
    class="min-w-0 grow rounded-lg border bg-base-200 px-3 py-2 placeholder:text-base-content-muted"
  />
  <button class="shrink-0 rounded-lg bg-primary px-4 text-sm font-medium text-base-100">Find</button>
</form>
