<script>
  import '@evidence-dev/tailwind/fonts.css';
  import '../app.css';
  import { afterNavigate } from '$app/navigation';
  import { base } from '$app/paths';
  import Header from '$lib/layout/Header.svelte';
  import Menu from '$lib/layout/Menu.svelte';
  import { colorScheme } from '$lib/theme.js';

  export let data;

  document.getElementById('__evidence_project_splash')?.remove();
  // Evidence's workaround for Chrome on Windows, whose cache corrupts range requests for Parquet files.
  navigator.serviceWorker?.register(`${base}/fix-tprotocol-service-worker.js`);
  $: document.documentElement.dataset.theme = $colorScheme;

  // The page's height changes as queries resolve, so the scroll position is restored until the first user input.
  let restoreScroll;
  let contentRect;
  const cancelScrollRestore = () => (restoreScroll = undefined);
  $: if (contentRect) restoreScroll?.();

  afterNavigate(({ from, to, type }) => {
    if (type === 'popstate' || from?.route.id === to.route.id) return;
    restoreScroll = () => document.getElementById(to.url.hash.slice(1))?.scrollIntoView();
  });
  export const snapshot = {
    capture: () => scrollY,
    restore: (top) => (restoreScroll = () => scrollTo(0, top))
  };
</script>

<svelte:window on:wheel={cancelScrollRestore} on:pointerdown={cancelScrollRestore} on:keydown={cancelScrollRestore} />

<Header />
<div class="mx-auto flex max-w-[1240px] gap-10 px-4 sm:px-8 print:p-0">
  <aside class="sticky top-14 hidden w-44 shrink-0 self-start pt-7 lg:block print:!hidden"><Menu /></aside>
  <main class="min-w-0 grow pb-16 pt-6 print:p-0">
    <article class="markdown select-text [overflow-wrap:anywhere]" bind:contentRect>
      {#if data.excludedPages.includes(data.route?.slice(1))}<h1 class="title">There is no such page</h1>{:else}<slot />{/if}
    </article>
  </main>
</div>

<style lang="postcss">
  :global(html) {
    @apply scroll-pt-20 bg-base-100 text-base-content;
    scroll-behavior: auto !important;
  }

  :global(html[data-theme='dark']) {
    color-scheme: dark;
  }

  :global(article.markdown h1.title) {
    @apply tracking-tight text-base-heading;
  }

  :global(article.markdown h2) {
    @apply m-0 text-lg font-semibold text-base-heading;
  }

  :global(article.markdown p.markdown) {
    @apply mb-3 max-w-3xl text-sm leading-relaxed text-base-content-muted;
  }

  :global(.link) {
    @apply text-primary hover:underline;
  }

  @page {
    margin: 14mm;
  }
</style>
