<!-- @component The three steps to one answer, kept apart. -->
<script lang="ts">
  import { shown } from '../../../src/core/cell.ts';
  import { counted } from '../../../src/core/wording.ts';
  import type { Result, Row } from '../../../src/studies/result.ts';
  import { current } from '../../case/current.svelte.ts';
  import Meter from '../../parts/Meter.svelte';
  import Term from '../../parts/Term.svelte';
  import { tableOf } from '../../results/tables.ts';
  import { href } from '../../shell/route.svelte.ts';

  const { result, answer }: { result: Result; answer: Row } = $props();
  const LEADERS = 3;

  const rowsOf = (id: string): Row[] =>
    tableOf(result, id).rows.filter(({ document }) => document === answer.document);
  const caps = $derived(rowsOf('caps'));
  const [check] = $derived(rowsOf('validation'));
  const leaders = $derived(rowsOf('candidates').slice(0, LEADERS));
  const referenceAuthors = $derived(Number(result.summary.referenceAuthors));
  const isBarred = $derived(answer.verdict === 'too little text' || caps.some(({ most }) => most === 0));
</script>

<div class="steps">
  <section aria-label="Step 1">
    <h3 class="eyebrow">1. Can these texts be compared?</h3>
    <p class="reply">{isBarred ? 'No.' : caps.length > 0 ? 'Yes, within limits.' : 'Yes.'}</p>
    {#if answer.verdict === 'too little text'}
      <p class="muted small">There is too little text.</p>
    {:else if caps.length === 0}
      <p class="muted small">The checks found nothing that bears on this text.</p>
    {/if}
    {#each caps as { cause, most, advice } (cause)}
      <p class="small">
        {most === 0 ? 'No answer' : `At most ${shown(most, 'probability')}`}: {cause}.
        <span class="muted">{advice}</span>
      </p>
    {/each}
  </section>

  <section aria-label="Step 2">
    <h3 class="eyebrow">2. Who is nearest?</h3>
    <ol aria-label="Leading candidates">
      {#each leaders as { author, probability, rank } (author)}
        <li class={{ reply: rank === 1 }}>
          <bdi title={String(author)}>{author}</bdi>
          {#if !isBarred}<Meter share={Number(probability)} colour={current.colourOf(author)}>
              {shown(probability, 'probability')}
            </Meter>{/if}
        </li>
      {/each}
    </ol>
    <p class="muted small">
      Some candidate is always nearest, whoever wrote the text.
      {#if answer.validated_accuracy !== null}
        At this length, the nearest was the author of {shown(answer.validated_accuracy, 'percent')} of held-out
        known texts{check.low === null
          ? ''
          : ` (95% interval ${shown(check.low, 'percent')} to ${shown(check.high, 'percent')})`}.
      {/if}
    </p>
    {#if check.range === 'above' || check.range === 'below'}
      <p class="small">
        This text’s score is {check.range} any of theirs, and so outside the validated range.
      </p>
    {/if}
  </section>

  <section aria-label="Step 3">
    <h3 class="eyebrow">3. Is the nearest near enough?</h3>
    {#if answer.assumption === 'closed set'}
      <p class="reply">Not tested.</p>
      <p class="muted small">It is assumed that one of the candidates is the author (closed set).</p>
    {:else}
      <p class="reply">
        {#if answer.probability !== null}Yes.{:else if isBarred}That cannot be tested.{:else if answer.author === null}Not
          near enough to be named.{:else}No.{/if}
      </p>
      <p class="muted small">
        An author outside the candidates was allowed for (open set).
        {#if referenceAuthors > 0}
          {counted(referenceAuthors, 'reference author')} showed what an outsider looks like. More of them, with
          texts of this kind, make the test sharper.
        {:else}
          No <Term name="Reference text">reference authors</Term> were used.
          <a href={href('texts')}>Adding texts of this kind by other people</a> makes the test sharper.
        {/if}
      </p>
    {/if}
  </section>
</div>

<style>
  .steps {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 13rem), 1fr));
    gap: var(--space-4) var(--space-5);
  }

  section,
  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: var(--space-1);
  }

  section {
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
  }

  .reply {
    font-weight: 600;
  }

  ol {
    --meter: 2rem;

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
</style>
