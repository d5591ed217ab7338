<script lang="ts">
  import type { TextLine } from '../../../src/api/case-view.ts';
  import { counted } from '../../../src/core/wording.ts';
  import type { Row, Table } from '../../../src/studies/result.ts';
  import { current } from '../../case/current.svelte.ts';
  import { NO_AUTHOR, ROLES } from '../../case/setup.ts';
  import Icon from '../../parts/Icon.svelte';
  import { href } from '../../shell/route.svelte.ts';
  import { toast } from '../../shell/toast.svelte.ts';
  import DataTable from '../../table/DataTable.svelte';
  import LanguageDialog from './LanguageDialog.svelte';
  import { currentListing, rowsInView } from './listing.svelte.ts';
  import MoveDialog from './MoveDialog.svelte';

  const { texts }: { texts: readonly TextLine[] } = $props();
  const listing = $derived(currentListing());
  const shown = $derived(listing.shown(texts));
  // Only what can be seen is acted on.
  const selected = $derived(listing.selected.size ? shown.filter(({ id }) => listing.selected.has(id)) : []);
  const table: Table = $derived({
    id: 'texts',
    title: 'Texts',
    columns: [
      { key: 'id', label: 'No.' },
      { key: 'file', label: 'Text' },
      { key: 'author', label: 'Author' },
      { key: 'role', label: 'Role' },
      { key: 'words', label: 'Words', format: 'integer' },
      { key: 'exclusions', label: 'Excluded', format: 'integer', help: 'How many passages are left out.' },
    ],
    rows: shown.map(({ id, name, author, role, words, excluded, ocr = null }) => {
      return { id, file: name, ocr, author, role: ROLES[role], words, exclusions: excluded || null };
    }),
  });
  const longestName = $derived(texts.reduce((most, { author }) => Math.max(most, author.length), 0));
  let correcting = $state.raw<readonly string[]>();
  let moving = $state.raw<readonly TextLine[]>();
  let list: ReturnType<typeof DataTable>;
  let lastTicked = '';

  /** With Shift, also ticks the rows since the last one. */
  function tick({ value, checked }: HTMLInputElement, isRange: boolean): void {
    const ids = list.rowsInOrder().map(({ id }) => String(id));
    const to = ids.indexOf(value);
    const from = isRange && ids.includes(lastTicked) ? ids.indexOf(lastTicked) : to;
    listing.select(ids.slice(Math.min(from, to), Math.max(from, to) + 1), checked);
    lastTicked = value;
  }

  async function remove(): Promise<void> {
    const ids = selected.map(({ id }) => id);
    await current.arrange({ kind: 'remove', ids });
    listing.select(ids, false);
    if (shown.length === 0) listing.narrow();
    toast.say(`Removed ${counted(ids.length, 'text')}. Undo brings ${ids.length > 1 ? 'them' : 'it'} back.`);
  }
</script>

{#snippet id(row: Row)}
  <label class="choice muted">
    <input
      type="checkbox"
      aria-label="Select {row.file}"
      checked={listing.selected.has(String(row.id))}
      title="Hold Shift to select a range"
      value={row.id}
      onclick={({ currentTarget, shiftKey }) => tick(currentTarget, shiftKey)}
    />
    {row.id}
  </label>
{/snippet}

{#snippet file(row: Row)}{#if row.ocr}<span class="badge" title={String(row.ocr)}>OCR</span>&nbsp;{/if}<a
    href={href('texts', String(row.id))}
    title={String(row.file)}
  >
    <bdi>{row.file}</bdi>
  </a>{/snippet}
{#snippet author(row: Row)}<bdi title={String(row.author)}>{row.author}</bdi>{/snippet}

<div class="list" style:--letters={longestName}>
  <DataTable
    bind:this={list}
    {table}
    height={rowsInView()}
    cells={{ id, file, author }}
    empty="No text matches."
  >
    {#snippet tools()}
      {#if listing.scope}
        <button class="quiet" aria-pressed="true" title="Show all texts" onclick={() => listing.narrow()}>
          {'ids' in listing.scope
            ? 'From the checks'
            : `Only ${listing.scope.author.slice(0, 20) || NO_AUTHOR}`}
          <Icon name="close" size={12} />
        </button>
      {/if}
      <input
        type="search"
        aria-label="Find by name or author"
        placeholder="Find"
        bind:value={listing.search}
      />
    {/snippet}
  </DataTable>
  <div class="row actions">
    <label class="choice">
      <input
        type="checkbox"
        checked={selected.length > 0 && selected.length === shown.length}
        indeterminate={selected.length > 0 && selected.length < shown.length}
        onchange={({ currentTarget }) =>
          listing.select(
            shown.map(({ id }) => id),
            currentTarget.checked,
          )}
      />
      Select all
    </label>
    <span class="muted count">
      {selected.length ? `${selected.length.toLocaleString('en')} selected` : ''}
    </span>
    <button disabled={!selected.length} onclick={() => (moving = selected)}>Move…</button>
    <button disabled={!selected.length} onclick={() => (correcting = selected.map(({ id }) => id))}>
      Language…
    </button>
    <button class="danger" disabled={!selected.length} onclick={remove}><Icon name="remove" /> Remove</button>
  </div>
</div>
{#if correcting}<LanguageDialog ids={correcting} onclose={() => (correcting = undefined)} />{/if}
{#if moving}<MoveDialog texts={moving} onclose={() => (moving = undefined)} />{/if}

<style>
  .list {
    container-type: inline-size;
  }

  .list input[type='search'] {
    width: 9rem;
    margin-inline: var(--space-1);
    min-height: 26px;
    padding-block: 0;
  }

  .row {
    padding-left: var(--space-2);
  }

  .count {
    flex: 1;
    text-align: right;
  }

  .choice.muted {
    display: flex;
    white-space: nowrap;
  }

  /* The figures stay in view, and a long name gives way. */
  .list :global {
    table {
      table-layout: fixed;
    }

    th:nth-child(1),
    th:nth-child(5) {
      width: 4.8rem;
    }

    th:nth-child(3) {
      width: clamp(5.8rem, var(--letters) * 0.55rem + 1rem, 30cqw);
    }

    th:nth-child(4) {
      width: 6.1rem;
    }

    th:nth-child(6) {
      width: 5.8rem;
    }

    td {
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }

    /* The end of a path tells more than its start. */
    td:nth-child(2) {
      direction: rtl;
      text-align: left;
    }
  }

  a {
    text-decoration: none;
  }

  a:hover {
    text-decoration: underline;
  }
</style>
