<!-- The caption of a chart or table, with a CSV download of `rows`. The keys of `rows` are its header. -->
<script>
  export let title;
  export let note = undefined;
  export let rows;

  // A leading apostrophe prevents a spreadsheet from evaluating the cell as a formula.
  const escapeText = (text) => `"${text.replace(/^(\s*[=+\-@]|[\t\r\n])/, "'$&").replaceAll('"', '""')}"`;
  const formatRow = (cells) => `${cells.map((cell) => (typeof cell === 'string' ? escapeText(cell) : cell)).join()}\r\n`;

  function downloadCsv() {
    const blob = new Blob(['\ufeff', ...[Object.keys(rows[0]), ...rows.map(Object.values)].map(formatRow)]);
    Object.assign(document.createElement('a'), { href: URL.createObjectURL(blob), download: `${title}.csv` }).click();
  }
</script>

<figcaption class="mb-2 break-inside-avoid break-after-avoid">
  <div class="flex items-baseline justify-between gap-2">
    <span class="text-sm font-semibold text-base-heading">{title}</span>
    <button on:click={downloadCsv} class="shrink-0 text-xs text-base-content-muted hover:text-primary print:hidden">CSV</button>
  </div>
  {#if note}<div class="max-w-3xl text-xs text-base-content-muted">{note}</div>{/if}
</figcaption>
