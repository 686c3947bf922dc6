<footer class="mt-12 border-t pt-4">
  <h3 class="mb-2 text-sm font-semibold text-base-heading">Method</h3>
  <slot />
</footer>
