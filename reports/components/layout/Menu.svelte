<script>
  import { base } from '$app/paths';
  import { page } from '$app/stores';

  const MENU_GROUPS = {
    'What reviewers say': {
      '': 'Overview',
      'items/': 'Items',
      'topics/': 'Topics',
      'changes/': 'Changes',
      'segments/': 'Segments'
    },
    'How far to trust it': {
      'your-data/': 'Your data',
      'predictions/': 'Predictions',
      'try-it/': 'Try it',
      'length-and-volume/': 'Length and volume',
      'how-much-text/': 'How much text',
      'scorers/': 'Scorers',
      'classifiers/': 'Classifiers'
    }
  };

  // The routes item/ and topic/ highlight the entries items/ and topics/.
  $: currentPath = $page.url.pathname.slice(base.length + 1).replace(/^(item|topic)\//, '$1s/');
  $: excludedPaths = ($page.data.excludedPages ?? []).map((name) => `${name}/`);
</script>

<nav class="space-y-6 text-sm">
  {#each Object.entries(MENU_GROUPS) as [heading, pages]}
    <div role="group" aria-label={heading}>
      <div class="mb-1 px-2 text-xs font-semibold text-base-content-muted">{heading}</div>
      {#each Object.entries(pages).filter(([path]) => !excludedPaths.includes(path)) as [path, title]}
        <a
          href="{base}/{path}"
          aria-current={path === currentPath ? 'page' : undefined}
          class="block rounded-md px-2 py-1.5 hover:bg-base-200 aria-[current]:bg-primary/10 aria-[current]:font-medium aria-[current]:text-primary"
        >
          {title}
        </a>
      {/each}
    </div>
  {/each}
</nav>
