<script lang="ts">
  import type { TextLine } from '../../../src/api/case-view.ts';
  import type { Row, Table } from '../../../src/studies/result.ts';
  import { byAuthor } from '../../case/authors.ts';
  import { NO_AUTHOR, ROLES } from '../../case/setup.ts';
  import DataTable from '../../table/DataTable.svelte';
  import { currentListing, rowsInView } from './listing.svelte.ts';
  import MoveDialog from './MoveDialog.svelte';

  const { texts }: { texts: readonly TextLine[] } = $props();
  const listing = $derived(currentListing());
  const authors = $derived(byAuthor(texts));
  const chosen = $derived.by(() => {
    const { scope } = listing;
    if (!scope || 'ids' in scope) return undefined;
    return authors.find(({ role, author }) => role === scope.role && author === scope.author);
  });
  const table: Table = $derived({
    id: 'authors',
    title: 'Authors',
    columns: [
      { key: 'author', label: 'Author' },
      { key: 'role', label: 'Role' },
      { key: 'texts', label: 'Texts', format: 'integer' },
      { key: 'words', label: 'Words', format: 'integer' },
    ],
    rows: authors.map(({ role, author, texts }, place) => ({
      place,
      author: author || NO_AUTHOR,
      role: ROLES[role],
      texts: texts.length,
      words: texts.reduce((sum, { words }) => sum + words, 0),
    })),
  });
  let renaming = $state.raw<readonly TextLine[]>();

  const isSelected = (row: Row): boolean => authors[Number(row.place)] === chosen;
</script>

<div>
  <DataTable
    {table}
    height={rowsInView()}
    {isSelected}
    onrow={(row) => listing.narrow(isSelected(row) ? undefined : authors[Number(row.place)])}
  />
  <div class="row actions">
    <button disabled={!chosen} onclick={() => (renaming = chosen?.texts)}>Rename, merge or move…</button>
    {#if !chosen}<p class="small muted">Choose an author first.</p>{/if}
  </div>
</div>
{#if renaming}<MoveDialog texts={renaming} isWholeAuthor onclose={() => (renaming = undefined)} />{/if}
