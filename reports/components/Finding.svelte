<!-- The question and answer of the finding `id`, then the slot. Renders nothing if `answers` lacks that finding. -->
<script>
  import { buildQuery } from '@evidence-dev/component-utilities/buildQuery';
  import QueryRows from './QueryRows.svelte';
  import Section from './Section.svelte';

  export let id;
  /** If this query is empty, only the answer is rendered, which gives the reason. */
  export let requiredRows = [{}];
  /** The route that the Details link opens. */
  export let detailsPage = undefined;
  /** Rows of `findings`. Override it to filter by the selected scorer. */
  export let answers = buildQuery('select * from findings where scorer is null', 'findings');
  /** Omits the answer when the slot is rendered. */
  export let hideAnswer = false;
</script>

<QueryRows data={answers} let:rows>
  {#each rows.filter((row) => row.finding_id === id) as { question, answer }}
    <QueryRows data={requiredRows}>
      <Section {id} title={question} text={!hideAnswer && answer} detailsPath={detailsPage && `${detailsPage}/#${id}`}><slot /></Section>
      <Section slot="empty" {id} title={question} text={answer} />
    </QueryRows>
  {/each}
</QueryRows>
