<script>
  import { afterNavigate } from '$app/navigation';
  import { base } from '$app/paths';
  import { themePreference } from '../theme.js';
  import Menu from './Menu.svelte';

  let isMenuOpen = false;
  afterNavigate(() => (isMenuOpen = false));
</script>

<header class="sticky top-0 z-10 border-b bg-base-100 print:hidden">
  <div class="mx-auto flex h-14 max-w-[1240px] items-center gap-4 px-4 text-sm text-base-content-muted sm:px-8">
    <a href="{base}/" class="grow text-base font-bold text-base-heading lg:px-2">
      <span class="text-primary" aria-hidden="true">★</span> starwords
    </a>
    <select bind:value={$themePreference} aria-label="Theme" class="bg-base-100" style:appearance="auto">
      <option value="system">Auto</option>
      <option value="light">Light</option>
      <option value="dark">Dark</option>
    </select>
    <button on:click={() => print()} class="hover:text-primary">Print</button>
    <button
      on:click={() => (isMenuOpen = !isMenuOpen)}
      aria-expanded={isMenuOpen}
      class="rounded-md border px-3 py-1.5 font-medium text-base-heading lg:hidden"
    >
      Menu
    </button>
  </div>
  {#if isMenuOpen}<div class="max-h-[80vh] overflow-y-auto border-t p-4 lg:hidden"><Menu /></div>{/if}
</header>
