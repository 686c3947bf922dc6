<script>
  export let text;
</script>

<!-- Strip the enclosing quotation marks that some input files contain. -->
<q class="font-normal">{text.replace(/^"?([^"]*)"?$/, '$1')}</q>
