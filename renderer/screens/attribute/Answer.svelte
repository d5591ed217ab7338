<!-- @component What was found for one questioned text, and why. -->
<script lang="ts">
  import { shown } from '../../../src/core/cell.ts';
  import { counted } from '../../../src/core/wording.ts';
  import type { Row } from '../../../src/studies/result.ts';
  import type { Options } from '../../api/job.svelte.ts';
  import { current } from '../../case/current.svelte.ts';
  import Meter from '../../parts/Meter.svelte';
  import Notice from '../../parts/Notice.svelte';
  import Tabs from '../../parts/Tabs.svelte';
  import ColouredText from '../../results/ColouredText.svelte';
  import Conclusion from '../../results/Conclusion.svelte';
  import { tableOf, where } from '../../results/tables.ts';
  import { meaningOf } from '../../results/verdicts.ts';
  import { href } from '../../shell/route.svelte.ts';
  import Keep from '../../study/Keep.svelte';
  import Lookup from '../../study/Lookup.svelte';
  import type { Finding } from '../../study/study-run.svelte.ts';
  import DataTable from '../../table/DataTable.svelte';
  import { attribution, place, TABS } from './attribution.svelte.ts';
  import Evidence from './Evidence.svelte';
  import Steps from './Steps.svelte';

  const { finding, answer }: { finding: Finding; answer: Row } = $props();

  const isNamed = $derived(answer.probability !== null);
  const candidates = $derived(
    where(tableOf(finding.result, 'candidates'), ({ document }) => document === answer.document),
  );
  const options = $derived({ ...finding.options, text: answer.document });
  let against = $derived(String(candidates.rows[1].author));
  let isUnfolded = $derived(isNamed);
  let conclusion: ReturnType<typeof Conclusion>;

  /** Below a long list, a choice would seem to have done nothing. */
  export function reveal(): void {
    conclusion.reveal();
  }
</script>

{#snippet probability(row: Row)}
  <Meter share={Number(row.probability)} colour={current.colourOf(row.author)}>
    {shown(row.probability, 'probability')}
  </Meter>
{/snippet}

{#snippet keep(study: string, asked: Options)}
  {#if isNamed}<Keep {study} options={asked} />{/if}
{/snippet}

<section class="card stack" aria-label="Selected text">
  <Conclusion
    bind:this={conclusion}
    title={isNamed ? `Attributed to ${answer.author}` : String(answer.verdict)}
  >
    {#snippet above()}
      <p class="small muted">
        <a href={href('texts', String(answer.document))}>{answer.file}</a> · {counted(
          Number(answer.words),
          'word',
        )}
      </p>
    {/snippet}
    <p class="muted">
      {meaningOf(answer).text}
      {#if isNamed}The probability is {shown(answer.probability, 'probability')}.{/if}
    </p>
  </Conclusion>
  <Steps result={finding.result} {answer} />

  {#if !isUnfolded}
    <p><button onclick={() => (isUnfolded = true)}>Compare the nearest candidates</button></p>
  {:else}
    {#if !isNamed}
      <Notice kind="warning">
        What follows only compares the candidates with each other. It is not an answer.
      </Notice>
    {/if}
    <Tabs label="Grounds" names={TABS} bind:current={place.tab}>
      {#if place.tab === 'Candidates'}
        <DataTable table={candidates} hidden={['file']} cells={{ probability }} />
      {:else if attribution.changed === 'texts'}
        <p class="muted">The texts have changed. Attribute again to see the evidence.</p>
      {:else if place.tab === 'Other methods'}
        <Lookup study="agreement" {options} label="Asking the classic methods">
          {#snippet children(result)}
            <p>{result.headline}</p>
            <DataTable table={tableOf(result, 'agreement')} />
            {@render keep('agreement', options)}
          {/snippet}
        </Lookup>
      {:else}
        <label>
          Compare <bdi>{candidates.rows[0].author}</bdi> with
          <select bind:value={against}>
            {#each candidates.rows.slice(1) as { author } (author)}<option value={author}>
                {author}
              </option>{/each}
          </select>
        </label>
        <Lookup study="evidence" options={{ ...options, against }} label="Gathering the evidence">
          {#snippet children(result)}
            {#if place.tab === 'Evidence'}
              <Evidence {result} {options} />
            {:else}
              {#each result.colourings ?? [] as colouring (colouring.document)}
                <ColouredText
                  {result}
                  {colouring}
                  forLabel="For {result.summary.winner}"
                  againstLabel="For {result.summary.rival}"
                />
              {/each}
            {/if}
            {@render keep('evidence', { ...options, against })}
          {/snippet}
        </Lookup>
      {/if}
    </Tabs>
  {/if}
</section>

<style>
  select {
    max-width: 100%;
    margin-left: var(--space-1);
  }
</style>
