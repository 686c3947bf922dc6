<!--
  Sets the query input ${inputs.name.sql} to `value`, or by default to the URL parameter `name`.
  The text is hex-encoded, because Evidence strips SQL comment markers even inside string literals.
-->
<script>
  import { getInputContext } from '@evidence-dev/sdk/utils/svelte';
  import { createParameterStore } from './url.js';

  export let name;
  export let value = undefined;
  /** The display text of `value`, which captions read as {inputs.name.label}. */
  export let label = undefined;

  const inputs = getInputContext();
  const urlValue = createParameterStore(name);

  function setInput(text) {
    const hexBytes = Array.from(new TextEncoder().encode(text), (byte) => byte.toString(16).padStart(2, '0'));
    $inputs[name] = { label, sql: `decode(from_hex('${hexBytes.join('').toUpperCase()}'))` };
  }

  $: setInput(value ?? $urlValue ?? '');
</script>
