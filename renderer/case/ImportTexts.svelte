<!-- @component The proposed authors and roles of an import, to be corrected by author or text by text. -->
<script lang="ts">
  import type { Preview } from '../../src/case/proposal.ts';
  import { listed } from '../../src/core/wording.ts';
  import type { Role } from '../../src/corpus/document.ts';
  import type { Row, Table } from '../../src/studies/result.ts';
  import Tabs from '../parts/Tabs.svelte';
  import DataTable from '../table/DataTable.svelte';
  import { byAuthor } from './authors.ts';
  import type { Intake, ProposedText } from './intake.svelte.ts';
  import RoleSelect from './RoleSelect.svelte';
  import { NO_AUTHOR } from './setup.ts';

  const { intake, preview }: { intake: Intake; preview: Preview } = $props();
  const TABS = ['By author', 'Text by text'] as const;
  let tab = $state<(typeof TABS)[number]>(TABS[0]);

  // Rows follow the proposal, not the corrections, so that none moves while it is being edited.
  const groups = $derived(
    tab === 'By author'
      ? byAuthor(preview.texts.map((text, place) => ({ ...text, place }))).map(({ texts }) =>
          texts.map(({ place }) => place),
        )
      : preview.texts.map((_, place) => [place]),
  );
  const table: Table = $derived({
    id: 'proposal',
    title: 'Proposed authors',
    note: 'Correct a name or a role here; no file is changed. Two rows with one name become one author.',
    columns: [
      { key: 'group', label: 'Add' },
      { key: 'author', label: 'Author' },
      { key: 'role', label: 'Role' },
      ...(tab === 'By author' ? [{ key: 'texts', label: 'Texts', format: 'integer' } as const] : []),
      { key: 'words', label: 'Words', format: 'integer' },
      { key: 'files', label: tab === 'By author' ? 'Files' : 'Text' },
      ...(tab === 'By author' ? [] : [{ key: 'opening', label: 'Begins' }]),
    ],
    rows: groups.map((places, group) => {
      const texts = places.map((place) => preview.texts[place]);
      const { author, role, name, opening } = texts[0];
      const words = texts.reduce((sum, text) => sum + text.words, 0);
      const files =
        texts.length > 1
          ? listed(
              texts.map((text) => text.name),
              1,
            )
          : name;
      return { group, author, role, texts: texts.length, words, files, opening };
    }),
  });

  const placesOf = (row: Row): number[] => groups[Number(row.group)];
  const about = (row: Row): string => String(tab === 'By author' ? row.author || row.files : row.files);

  /** What all the texts of a row have, if they agree. */
  function common<Value>(row: Row, valueOf: (text: ProposedText) => Value): Value | undefined {
    const [first, ...rest] = placesOf(row).map((place) => valueOf(intake.texts[place]));
    return rest.every((value) => value === first) ? first : undefined;
  }
</script>

{#snippet group(row: Row)}
  {const isIn = $derived(common(row, ({ leaveOut }) => !leaveOut))}
  <input
    type="checkbox"
    aria-label="Add {about(row)}"
    checked={isIn}
    indeterminate={isIn === undefined}
    onchange={({ currentTarget }) => intake.correct(placesOf(row), { leaveOut: !currentTarget.checked })}
  />
{/snippet}

{#snippet author(row: Row)}
  {const name = $derived(common(row, (text) => text.author))}
  <input
    aria-label="Author of {about(row)}"
    value={name ?? ''}
    placeholder={name === undefined ? 'Several' : NO_AUTHOR}
    maxlength="300"
    spellcheck="false"
    oninput={({ currentTarget }) => intake.correct(placesOf(row), { author: currentTarget.value })}
  />
{/snippet}

{#snippet role(row: Row)}
  <RoleSelect
    label="Role of {about(row)}"
    role={common(row, (text): Role => text.role)}
    onchange={(role) => intake.correct(placesOf(row), { role })}
  />
{/snippet}

<div class="proposal stack">
  <Tabs label="Proposal" names={TABS} bind:current={tab}>
    {#key table}<DataTable {table} height={7} cells={{ group, author, role }} />{/key}
  </Tabs>
</div>

<style>
  .proposal {
    gap: var(--space-3);
  }

  .proposal :global(td :is(input:not([type='checkbox']), select)) {
    display: block;
    min-height: 0;
    width: 100%;
    min-width: 8rem;
    height: 25px;
    padding-block: 0;
  }

  .proposal :global(td input[type='checkbox']) {
    display: block;
  }
</style>
