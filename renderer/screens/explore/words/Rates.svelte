<script lang="ts">
  import { optionsOf } from '../../../api/catalogue.ts';
  import Field from '../../../parts/Field.svelte';
  import Tabs from '../../../parts/Tabs.svelte';
  import ResultChart from '../../../results/ResultChart.svelte';
  import { openText, tableOf } from '../../../results/tables.ts';
  import StudyScreen from '../../../study/StudyScreen.svelte';
  import DataTable from '../../../table/DataTable.svelte';
  import About from '../About.svelte';
  import AuthorTicks from '../AuthorTicks.svelte';
  import { lackOfTexts } from './lack.ts';
  import Lines from '../Lines.svelte';
  import { choices, listIn, rates } from './runs.svelte.ts';

  const { title = '', description } = optionsOf('rates').words;
  const NO_WORD = { title: 'Which word?', advice: 'Type a word or phrase on the left, and press Enter.' };
  const lack = $derived(lackOfTexts() ?? (listIn(choices.phrases).length > 0 ? undefined : NO_WORD));
</script>

<StudyScreen
  run={rates}
  title="Count a word"
  lead="How often does each author use a word or phrase?"
  icon="explore"
  {lack}
>
  {#snippet settings()}
    <Field label={title} help={description}>
      <input
        type="text"
        placeholder="upon, whilst, as well as"
        bind:value={choices.phrases}
        onkeydown={({ key }) => key === 'Enter' && !lack && !rates.job.isRunning && rates.run()}
      />
    </Field>
    <AuthorTicks authors={choices.authors} />
    <About>
      A rate is the uses in 1,000 words. A questioned text tells something only where the authors’ histograms
      hardly overlap. Among many words, some will agree with any author by chance.
    </About>
  {/snippet}

  {#snippet introduction()}
    Publius will count it in every text, and draw each author’s rates with the questioned texts marked.
  {/snippet}

  {#snippet children({ result, options })}
    {const table = $derived(tableOf(result, 'rates'))}
    {const words = $derived([...new Set(table.rows.map(({ word }) => String(word)))])}
    {const word = $derived(words.includes(choices.word) ? choices.word : words[0])}
    {#snippet ofWord()}
      <div class="card">
        <ResultChart
          {result}
          id={result.charts[words.indexOf(word)].id}
          note="Bars count texts, and dashed lines mark the questioned ones. Each dot is a text: click to open it."
          onrow={openText}
        />
      </div>
      <div class="card"><DataTable {table} hidden={['words']} /></div>
      <div class="card" style:container-type="inline-size">
        <Lines item={word} within={{ authors: options.authors }} />
      </div>
    {/snippet}
    {#if words.length > 1}
      <Tabs
        label="Words"
        names={words}
        bind:current={() => word, (name) => (choices.word = name)}
        children={ofWord}
      />
    {:else}
      {@render ofWord()}
    {/if}
  {/snippet}
</StudyScreen>
