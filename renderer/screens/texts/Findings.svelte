<!-- @component What the checks found in the texts, each with its fix. -->
<script lang="ts" module>
  import { StudyRun } from '../../study/study-run.svelte.ts';

  const checks = new StudyRun('check');
</script>

<script lang="ts">
  import type { CaseView } from '../../../src/api/case-view.ts';
  import { counted } from '../../../src/core/wording.ts';
  import type { Row } from '../../../src/studies/result.ts';
  import { current } from '../../case/current.svelte.ts';
  import Icon from '../../parts/Icon.svelte';
  import Notice from '../../parts/Notice.svelte';
  import { go } from '../../shell/route.svelte.ts';
  import { textCounts, lackOfAuthors } from '../../study/texts.ts';
  import { currentListing } from './listing.svelte.ts';

  const { view, onspelling }: { view: CaseView; onspelling: () => void } = $props();
  const ONE_IS_ENOUGH = 'Verify, and labelling texts under Tools, need no second author.';
  const FEW = 2;
  const MOST_SHOWN = 200;
  const result = $derived(checks.changed ? undefined : checks.finding?.result);
  const rows = $derived(result?.tables.find(({ id }) => id === 'findings')?.rows);
  const lack = $derived(textCounts().authors === 1 && lackOfAuthors());
  let showsAll = $state(false);

  $effect(() => {
    if (view.texts.length > 0) checks.follow();
  });

  const idsOf = (row: Row): string[] => JSON.parse(String(row.documents ?? '[]')) as string[];

  // Once a finding is put right, the list goes back to all the texts.
  $effect(() => {
    const listing = currentListing();
    const { scope } = listing;
    const isStanding = (ids: ReadonlySet<string>): boolean =>
      rows?.some((row) => idsOf(row).every((id) => ids.has(id))) ?? true;
    if (scope && 'ids' in scope && !isStanding(scope.ids)) listing.narrow();
  });

  function show(ids: readonly string[]): void {
    showsAll = false;
    if (ids.length === 1) go('texts', ids[0]);
    else currentListing().narrow({ ids: new Set(ids) });
  }
</script>

<section class="stack" aria-label="Checks">
  {#if lack}<Notice>{lack.title}. {lack.advice} {ONE_IS_ENOUGH}</Notice>{/if}
  {#if rows?.length}
    {#each rows.slice(0, showsAll ? MOST_SHOWN : FEW) as row, index (index)}
      {const ids = $derived(idsOf(row))}
      <Notice kind="warning">
        {row.finding} <span class="muted">{row.fix}</span>
        {#snippet action()}
          {#if row.kind === 'name'}
            <button onclick={() => current.rework({ kind: 'mask-names', ids })}>Mask the names</button>
          {:else if row.kind === 'spelling'}
            <button onclick={onspelling}>Choose rules…</button>
          {/if}
          {#if ids.length}
            <button onclick={() => show(ids)}>
              {ids.length > 1 ? `Show ${counted(ids.length, 'text')}` : 'Open'}
            </button>
          {/if}
        {/snippet}
      </Notice>
    {/each}
    {#if showsAll && rows.length > MOST_SHOWN}
      <p class="muted">
        The other {counted(rows.length - MOST_SHOWN, 'finding')} will follow as these are put right.
      </p>
    {/if}
    {#if rows.length > FEW}
      <button class="quiet" aria-expanded={showsAll} onclick={() => (showsAll = !showsAll)}>
        <Icon name={showsAll ? 'up' : 'down'} />
        {showsAll ? 'Show fewer' : counted(rows.length - FEW, 'more finding')}
      </button>
    {/if}
  {:else if rows}
    <p class="muted" role="status">
      <Icon name="check" /> The checks found nothing{lack ? ' else' : ''} to correct.
    </p>
  {:else if checks.job.state === 'failed' || checks.job.state === 'cancelled'}
    <Notice kind={checks.job.state === 'failed' ? 'error' : 'info'}>
      The texts have not been checked. {checks.job.state === 'failed' ? checks.job.error : ''}
      {#snippet action()}<button onclick={() => checks.run()}>Check now</button>{/snippet}
    </Notice>
  {:else}
    <p class="muted row" role="status">
      Checking for duplicates, names and too little text…
      <button class="quiet" onclick={() => checks.job.cancel()}>Skip</button>
    </p>
  {/if}
</section>

<style>
  section {
    gap: var(--space-2);
  }

  section > button {
    align-self: start;
  }

  p {
    min-height: 26px;
  }
</style>
