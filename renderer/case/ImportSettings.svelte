<!-- @component How the files of an import are read: role, layout, encoding, headings and columns. -->
<script lang="ts">
  import type { Preview } from '../../src/case/proposal.ts';
  import { listed } from '../../src/core/wording.ts';
  import type { ColumnChoice } from '../../src/corpus/reading.ts';
  import Field from '../parts/Field.svelte';
  import Notice from '../parts/Notice.svelte';
  import EncodingSelect from './EncodingSelect.svelte';
  import type { Intake } from './intake.svelte.ts';
  import RoleSelect from './RoleSelect.svelte';

  const { intake, preview }: { intake: Intake; preview: Preview } = $props();
  const heading = $derived(intake.settings.heading ?? preview.heading ?? '');
  const detected = $derived(intake.settings.encoding ? '' : listed(preview.encodings, 2));

  const pickedFor = (table: Preview['tables'][number]): ColumnChoice | undefined =>
    intake.settings.tables?.find(({ paths }) => paths?.[0] === table.paths[0]);

  function pick(table: Preview['tables'][number], choice: ColumnChoice): void {
    const { tables = [] } = intake.settings;
    const earlier = pickedFor(table);
    const picked = { ...earlier, ...table.chosen, ...choice, paths: table.paths };
    intake.adjust({ tables: [...tables.filter((other) => other !== earlier), picked], layout: undefined });
  }
</script>

<div class="fields">
  <Field label="Add as">
    <RoleSelect role={intake.settings.role} onchange={(role) => intake.adjust({ role, layout: undefined })} />
  </Field>
  <Field
    label="Layout"
    help="Where Publius looks for each text’s author: in its folder, its name, its sender or a table. If the authors below are wrong, try another."
  >
    <select
      value={preview.layout}
      onchange={({ currentTarget }) => intake.adjust({ layout: currentTarget.value })}
    >
      {#each preview.choices as { id, label } (id)}<option value={id}>{label}</option>{/each}
    </select>
  </Field>
  <Field
    label="Encoding"
    help="How a file stores its letters. If accents or quotation marks look wrong under “Text by text”, try another."
  >
    <EncodingSelect
      encoding={intake.settings.encoding}
      automatic={detected ? `Detected: ${detected}` : 'Detected'}
      onchange={(encoding) => intake.adjust({ encoding: encoding || undefined })}
    />
  </Field>
  <div class="split">
    <Field
      label="Split at lines that match"
      help="Makes several texts of one file. Type a word that its headings share, or a regular expression, in which ^ is the start of a line. Where it finds numbered headings, Publius writes the expression for you."
    >
      <input
        value={heading}
        title={heading}
        placeholder="A word such as Chapter"
        spellcheck="false"
        onchange={({ currentTarget }) => intake.adjust({ heading: currentTarget.value, layout: undefined })}
      />
    </Field>
    {#if heading}<button onclick={() => intake.adjust({ heading: '', layout: undefined })}>
        Keep whole
      </button>{/if}
  </div>
</div>
{#if preview.proposedHeading && !heading}
  <Notice>
    A file has repeated headings, and could be split into a text for each.
    {#snippet action()}
      <button onclick={() => intake.adjust({ heading: preview.proposedHeading, layout: undefined })}>
        Split at headings
      </button>
    {/snippet}
  </Notice>
{/if}
{#each preview.tables as table (table.paths[0])}
  {const { text, author } = $derived({ ...pickedFor(table), ...table.chosen })}
  <div class="fields" role="group" aria-label="Columns of {table.paths[0]}">
    <p class="muted">Columns of {listed(table.paths, 2)}</p>
    {#if table.listsFiles}<span></span>{:else}<Field label="Text column">
        <select
          value={text ?? ''}
          onchange={({ currentTarget }) => pick(table, { text: currentTarget.value })}
        >
          {#if !text}<option value="" disabled>Choose</option>{/if}
          {#each table.columns as column, index (index)}<option value={column}>{column}</option>{/each}
        </select>
      </Field>{/if}
    <Field label="Author column">
      <select
        value={author ?? null}
        onchange={({ currentTarget }) => pick(table, { author: currentTarget.value })}
      >
        {#if author === undefined}<option value={null} disabled>Choose</option>{/if}
        <option value="">None</option>
        {#each table.columns as column, index (index)}<option value={column}>{column}</option>{/each}
      </select>
    </Field>
  </div>
{/each}

<style>
  .fields {
    display: grid;
    grid-template-columns: 2fr 4fr 3fr 4fr;
    align-items: end;
    gap: var(--space-3);
  }

  .split {
    display: grid;
    grid-auto-flow: column;
    grid-template-columns: minmax(0, 1fr);
    align-items: end;
    gap: var(--space-2);
  }

  p {
    grid-column: span 2;
    padding-bottom: var(--space-1);
  }
</style>
