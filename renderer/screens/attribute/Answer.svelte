<!-- @component What was found for one questioned text, and why. -->
<script lang="ts">
  import { shown } from '../../../src/core/cell.ts';
  import { counted } from '../../../src/core/wording.ts';
  import type { Row } from '../../../src/studies/result.ts';
  import type { Options } from '../../api/job.svelte.ts';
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

  const { finding, answer }: { finding: Finding; answer: Row } = $props();
  const LEADERS = 3;

  const meaning = $derived(meaningOf(answer));
  const candidates = $derived(
    where(tableOf(finding.result, 'candidates'), ({ document }) => document === answer.document),
  );
  const options = $derived({ ...finding.options, text: answer.document });
  let against = $derived(String(candidates.rows[1].author));
  let isUnfolded = $derived(meaning.namesAuthor);
  let conclusion: ReturnType<typeof Conclusion>;

  /** Below a long list, a choice would seem to have done nothing. */
  export function reveal(): void {
    conclusion.reveal();
  }
</script>

{#snippet probability(row: Row)}
  <Meter share={Number(row.probability)}>{shown(row.probability, 'probability')}</Meter>
{/snippet}

{#snippet keep(study: string, asked: Options)}
  {#if meaning.namesAuthor}<Keep {study} options={asked} />{/if}
{/snippet}

<section class="card stack" aria-label="Selected text">
  <Conclusion
    bind:this={conclusion}
    title={meaning.namesAuthor ? `Most like ${answer.author}` : String(answer.verdict)}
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
      {meaning.text}
      {#if answer.validated_accuracy !== null && !meaning.isOfStranger}
        At this length, the method got {shown(answer.validated_accuracy, 'percent')} of held-out known texts right.
      {/if}
    </p>
    {#snippet after()}
      {#if meaning.namesAuthor}
        <ol aria-label="Leading candidates">
          {#each candidates.rows.slice(0, LEADERS) as row (row.author)}
            <li><bdi title={String(row.author)}>{row.author}</bdi> {@render probability(row)}</li>
          {/each}
        </ol>
      {/if}
    {/snippet}
  </Conclusion>

  {#if !isUnfolded}
    <p><button onclick={() => (isUnfolded = true)}>Show the nearest candidates anyway</button></p>
  {:else}
    {#if !meaning.namesAuthor}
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
  ol {
    --meter: 4.5rem;

    display: grid;
    grid-template-columns: minmax(0, 1fr);
    flex: 0 1 17rem;
    min-width: 0;
    gap: var(--space-1);
    margin: 0;
    padding: 0;
  }

  li {
    display: flex;
    justify-content: space-between;
    gap: var(--space-3);
  }

  li bdi {
    /* Room for the hook of a J. */
    padding-left: 2px;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  li:first-child {
    font-weight: 600;
  }

  select {
    max-width: 100%;
    margin-left: var(--space-1);
  }
</style>
