<!-- Lists what the export's row limits and --no-quotes omitted. Renders nothing if the export is complete. -->
<script>
  import { buildQuery } from '@evidence-dev/component-utilities/buildQuery';
  import QueryRows from './QueryRows.svelte';
  import { formatCount } from './format.js';

  const siteMetadata = buildQuery('select * from site_metadata', 'omissions');
  const listOmissions = (site) =>
    [
      site.listed_item_count < site.item_count &&
        `This site lists the ${formatCount(site.listed_item_count)} most reviewed of the ${formatCount(site.item_count)} items.`,
      site.detailed_item_count < site.item_count &&
        `Only the ${formatCount(site.detailed_item_count)} most reviewed of the ${formatCount(site.item_count)} items have their trend, topics and complaints on this site.`,
      site.listed_topic_count < site.topic_count &&
        `This site has the ${formatCount(site.listed_topic_count)} commonest of the ${formatCount(site.topic_count)} topics.`,
      !site.has_quotes && 'This site was made without quotes from the reviews.'
    ].filter(Boolean);
</script>

<QueryRows data={siteMetadata} placeholderHeight={0} let:rows>
  {@const text = listOmissions(rows[0]).join(' ')}
  {#if text}<p role="note" class="my-4 max-w-3xl rounded-lg bg-base-200 px-3 py-2 text-sm">{text}</p>{/if}
</QueryRows>
