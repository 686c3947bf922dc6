<!-- A section with a heading and optional `text`. `detailsPath` is the target of its Details link. -->
<script>
  import { base } from '$app/paths';

  export let title;
  export let id = undefined;
  export let text = undefined;
  export let detailsPath = undefined;
</script>

<section {id} class="mt-9">
  <div class="flex break-after-avoid items-baseline justify-between gap-4">
    <h2>{title}</h2>
    {#if detailsPath}<a href="{base}/{detailsPath}" class="link shrink-0 text-sm print:hidden">Details →</a>{/if}
  </div>
  {#if text}<p class="mt-2 max-w-3xl leading-relaxed" data-answer>{text}</p>{/if}
  <slot />
</section>
