<!-- @component The steps of a verification. The result stays shut until the method is validated as it is set. -->
<script lang="ts">
  import { current } from '../../case/current.svelte.ts';
  import Empty from '../../parts/Empty.svelte';
  import Icon from '../../parts/Icon.svelte';
  import Notice from '../../parts/Notice.svelte';
  import Screen from '../../parts/Screen.svelte';
  import { href } from '../../shell/route.svelte.ts';
  import RunStatus from '../../study/RunStatus.svelte';
  import type { StudyRun } from '../../study/study-run.svelte.ts';
  import Masking from './Masking.svelte';
  import Outcome from './Outcome.svelte';
  import Population from './Population.svelte';
  import Propositions from './Propositions.svelte';
  import Validation from './Validation.svelte';
  import { LEAST_AUTHORS, currentForm, STEPS, validation, verification } from './verification.svelte.ts';

  const [VALIDATION, RESULT] = [STEPS.indexOf('Validation'), STEPS.indexOf('Result')];
  const NEXT = ['Choose the population', 'Preview the masking', 'Validate', 'Show the result'];

  const form = $derived(currentForm());
  const isFresh = (run: StudyRun): boolean => run.finding !== undefined && !run.changed;
  const furthest = $derived(form.texts.length === 0 ? 0 : isFresh(validation) ? RESULT : VALIDATION);
  const step = $derived(Math.min(form.step, furthest));
  const runAt = (at: number): StudyRun | undefined =>
    ({ [VALIDATION]: validation, [RESULT]: verification })[at];
  const run = $derived(runAt(step));

  $effect(() => form.save());

  function goTo(at: number): void {
    if (at > furthest) return;
    form.step = at;
    const own = runAt(at);
    if (own && !isFresh(own) && !own.job.isRunning) void own.run();
  }
</script>

<Screen
  title="Verify"
  lead="Did this person write it? How strong is the evidence, and how often does it mislead?"
>
  {#snippet actions()}
    {#if form.candidate && form.questioned.length > 0 && step < RESULT}
      <!-- A disabled button would drop the keyboard's focus. -->
      <button class="primary" aria-disabled={step >= furthest} onclick={() => goTo(step + 1)}>
        {NEXT[step]}
        <Icon name="next" />
      </button>
    {/if}
  {/snippet}

  {#if !form.candidate || form.questioned.length === 0}
    <Empty
      icon="verify"
      title={!current.view ? 'No texts yet' : form.candidate ? 'No questioned text yet' : 'No candidate yet'}
    >
      Verification needs the questioned text, known texts by the candidate, and reference texts of the same
      kind by ten or more other people. The sample has all three.
      {#snippet actions()}<a class="button" href={href('start')}>Go to Start</a>{/snippet}
    </Empty>
  {:else}
    <div class="head">
      <ol aria-label="Steps of the verification">
        {#each STEPS as name, at (name)}
          <li>
            <button
              class="plain"
              aria-current={at === step ? 'step' : undefined}
              aria-disabled={at > furthest}
              onclick={() => goTo(at)}
            >
              <span class="number" aria-hidden="true">{at + 1}</span>{name}
            </button>
          </li>
        {/each}
      </ol>
      {#if step > 0}<p class="muted">Candidate: <strong><bdi>{form.candidate}</bdi></strong></p>{/if}
    </div>
    {#if !run && form.populationSize < LEAST_AUTHORS}
      <Notice kind="warning">
        <p>
          The result will be inconclusive: it takes {LEAST_AUTHORS} reference authors, such as the candidate’s colleagues,
          and you have {form.populationSize}. <a href={href('attribute')}>Attribute</a> can choose among a few suspects
          without any.
        </p>
        {#snippet action()}<a class="button" href={href('texts')}>Add reference texts</a>{/snippet}
      </Notice>
    {/if}
    {#if run}
      <RunStatus {run} />
      {#if run.finding && isFresh(run)}
        {#key run.finding}
          {#if step === RESULT}
            <Outcome {form} result={run.finding.result} />
          {:else}
            <Validation result={run.finding.result} />
          {/if}
        {/key}
      {:else if !run.job.isRunning}
        <Empty icon="verify" title={run.changed ? `The ${run.changed} have changed` : 'Not run yet'}>
          A result is shown only after the method has been validated with the same texts and settings.
          {#snippet actions()}<button onclick={() => goTo(step)}>Run now</button>{/snippet}
        </Empty>
      {/if}
    {:else if step === 0}
      <Propositions {form} />
    {:else if step === 1}
      <Population {form} />
    {:else}
      <Masking {form} />
    {/if}
  {/if}
</Screen>

<style>
  .head {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: var(--space-2) var(--space-4);
  }

  p {
    white-space: normal;
  }

  strong {
    color: var(--ink);
    font-weight: 600;
  }

  ol {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-3);
    margin: 0 0 var(--space-1);
    padding: 0;
  }

  li {
    display: flex;
    align-items: center;
    gap: var(--space-3);
  }

  li + li::before {
    content: '';
    width: clamp(0.5rem, 3cqw, 2.5rem);
    border-top: 1px solid var(--line-strong);
  }

  button.plain {
    display: flex;
    gap: var(--space-2);
    color: var(--muted);
    font-weight: 500;
  }

  .number {
    display: grid;
    place-items: center;
    width: 24px;
    height: 24px;
    border: 1px solid var(--line-strong);
    border-radius: 50%;
    font-size: var(--text-small);
  }

  button[aria-current] {
    color: var(--ink);
  }

  [aria-current] .number {
    border-color: transparent;
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
