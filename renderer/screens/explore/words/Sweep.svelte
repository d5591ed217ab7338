<script lang="ts">
  import { counted } from '../../../../src/core/wording.ts';
  import type { Row } from '../../../../src/studies/result.ts';
  import { catalogue } from '../../../api/catalogue.ts';
  import { messageOf } from '../../../api/client.ts';
  import Dialog from '../../../parts/Dialog.svelte';
  import Field from '../../../parts/Field.svelte';
  import Icon from '../../../parts/Icon.svelte';
  import Notice from '../../../parts/Notice.svelte';
  import ColumnChoice from '../../../model/ColumnChoice.svelte';
  import OptionFields from '../../../parts/OptionFields.svelte';
  import ResultChart from '../../../results/ResultChart.svelte';
  import { tableOf, where } from '../../../results/tables.ts';
  import StudyScreen from '../../../study/StudyScreen.svelte';
  import { lackOfAuthors } from '../../../study/texts.ts';
  import DataTable from '../../../table/DataTable.svelte';
  import About from '../About.svelte';
  import AuthorTicks from '../AuthorTicks.svelte';
  import Ticks from '../Ticks.svelte';
  import { withNumberOfFolds } from './folds.ts';
  import { lackOfTicks } from './lack.ts';
  import { choices } from './runs.svelte.ts';
  import { sweepSettings, SCHEMAS, sweep } from './sweep.svelte.ts';

  const NAMED = catalogue.families.flatMap((family) => [family, ...family.features]);
  const OFFERED = [
    'lexical.words',
    'lexical.function-words',
    'lexical.ngrams',
    'char.ngrams',
    'pos',
    'stylistic',
  ];
  const labelOf = (set: string): string =>
    set
      .split('+')
      .map((name) => NAMED.find(({ id }) => id === name)?.label ?? name)
      .join(' + ');
  const features = $derived(
    [...new Set([...OFFERED, ...sweepSettings.listOf('features')])].map((id) => ({
      id,
      label: labelOf(id),
      help: NAMED.find((own) => own.id === id)?.help,
    })),
  );
  const settingCount = $derived(
    ['features', 'methods', 'top'].reduce((all, name) => all * sweepSettings.listOf(name).length, 1),
  );
  const NO_SETTING = {
    title: 'Nothing to try',
    advice: 'Tick at least one feature and one method on the left.',
  };
  let picker = $state<HTMLInputElement>();
  let failure = $state('');
  let opened = $state.raw<Row>();

  /** What is no number is passed on, so that the study refuses it by name. */
  function setTops(typed: string): void {
    // Where something else parts the numbers, a comma within one is that of 1,500.
    const plain = /[\s;]/.test(typed.trim())
      ? typed.replace(/(?<![\d,])(\d\d?),(\d{3})(?!\d|,\d)/g, '$1$2')
      : typed;
    const parts = plain.split(/[\s,;]+/).filter(Boolean);
    sweepSettings.values.top = parts.length > 0 ? parts.map((part) => Number(part) || part) : undefined;
  }

  async function open(input: HTMLInputElement): Promise<void> {
    const [file] = input.files ?? [];
    failure = file ? await sweepSettings.open(file).then(() => '', messageOf) : '';
    input.value = '';
  }
</script>

{#snippet featuresCell(row: Row)}{labelOf(String(row.features))}{/snippet}
{#snippet methodCell(row: Row)}{catalogue.methods.find(({ id }) => id === row.method)?.label}{/snippet}

<StudyScreen
  run={sweep}
  title="Sweep"
  lead="Does the conclusion hold under other settings?"
  icon="explore"
  lack={lackOfAuthors() ?? lackOfTicks(2) ?? (settingCount > 0 ? undefined : NO_SETTING)}
>
  {#snippet settings()}
    <div class="row">
      <button onclick={() => sweepSettings.save()}><Icon name="save" /> Save study</button>
      <button onclick={() => picker?.click()}><Icon name="folder" /> Open study</button>
      <input
        bind:this={picker}
        type="file"
        accept=".json"
        hidden
        onchange={(event) => open(event.currentTarget)}
      />
    </div>
    {#if failure}<Notice kind="error">{failure}</Notice>{/if}
    <Ticks
      label="Features"
      items={features}
      chosen={sweepSettings.listOf('features')}
      onchange={(ids) => (sweepSettings.values.features = ids)}
    />
    <Ticks
      label="Methods"
      items={catalogue.methods}
      chosen={sweepSettings.listOf('methods')}
      onchange={(ids) => (sweepSettings.values.methods = ids)}
    />
    <Field label={SCHEMAS.top.title ?? ''} help={SCHEMAS.top.description}>
      <input
        type="text"
        value={sweepSettings.listOf('top').join(', ')}
        onchange={(event) => setTops(event.currentTarget.value)}
      />
    </Field>
    <AuthorTicks authors={choices.authors} />
    <details>
      <summary>Advanced</summary>
      <ColumnChoice
        schema={SCHEMAS.groupBy}
        unset="Works, if found"
        others={{ none: 'Nothing' }}
        bind:value={sweepSettings.values.groupBy}
      />
      <OptionFields
        schemas={withNumberOfFolds(SCHEMAS)}
        names={['folds', 'minShare', 'select', 'seed']}
        bind:values={sweepSettings.values}
      />
    </details>
    <About>
      Every feature is tried with every method and number of items. Level lines close together mean that the
      choice hardly matters. Do not quote the best setting alone: it was partly lucky.
    </About>
  {/snippet}

  {#snippet introduction()}
    Publius will try {counted(settingCount, 'setting')}: each is tested on held-out known texts, and finds the
    nearest candidate for each questioned one.
  {/snippet}

  {#snippet children({ result })}
    {const cells = { features: featuresCell, method: methodCell }}
    {const texts = $derived(result.tables.find(({ id }) => id === 'texts'))}
    <div class="card"><ResultChart {result} id="accuracy" /></div>
    {#if texts}
      <div class="card">
        <ResultChart
          {result}
          id="agreement"
          note="The share of the questioned texts to which each setting gives their most usual answer."
        />
      </div>
      <div class="card"><DataTable table={texts} onrow={(row) => (opened = row)} /></div>
    {/if}
    <div class="card"><DataTable table={tableOf(result, 'sweep')} {cells} hidden={['low', 'high']} /></div>
    {#if opened}
      <Dialog title={String(opened.file)} wide onclose={() => (opened = undefined)}>
        <DataTable
          table={where(tableOf(result, 'answers'), ({ document }) => document === opened?.document)}
          {cells}
          hidden={['file']}
        />
      </Dialog>
    {/if}
  {/snippet}
</StudyScreen>
