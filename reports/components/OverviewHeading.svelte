<!-- A top-level heading of the Overview page. -->
<h1 class="mt-14 border-t pt-8 text-2xl font-bold tracking-tight text-base-heading first:mt-1 first:border-0 first:pt-0">
  <slot />
</h1>
