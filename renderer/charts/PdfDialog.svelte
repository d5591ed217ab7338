<!-- @component Saves a chart as a vector PDF for a paper. -->
<script lang="ts" module>
  /** A paper's figures share a width. */
  const chosen = $state({ width: 140, hasCaption: true });
</script>

<script lang="ts">
  import type { Colours } from '../../src/figures/authors.ts';
  import type { Chart, Result, Table } from '../../src/studies/result.ts';
  import { api } from '../api/client.ts';
  import Dialog from '../parts/Dialog.svelte';
  import Field from '../parts/Field.svelte';
  import { save } from '../parts/save.ts';
  import { ORIGINS } from '../results/origins.ts';

  const {
    result,
    chart,
    table,
    colours,
    onclose,
  }: { result: Result; chart: Chart; table: Table; colours: Colours; onclose: () => void } = $props();
  const id = $props.id();
  const origin = $derived(ORIGINS.get(result));

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const run =
      origin && chosen.hasCaption
        ? { ...origin, result: { ...result, colourings: [], files: [] } }
        : undefined;
    const json = {
      chart,
      table,
      authors: [...colours.authors],
      sides: [...colours.sides] as [string, string],
      width: chosen.width,
      run,
    };
    save(await (await api.figure.$post({ json })).blob(), chart.title, 'pdf');
    onclose();
  }
</script>

<Dialog title="Save as PDF" {onclose}>
  <form {id} class="stack" onsubmit={submit}>
    <Field label="Width, mm" help="One column of two is about 85 mm wide, and the text of a page 120 to 170.">
      <input type="number" min="40" max="400" step="any" required bind:value={chosen.width} />
    </Field>
    {#if origin}
      <label class="choice">
        <input type="checkbox" bind:checked={chosen.hasCaption} /> With a caption that gives the settings
      </label>
    {/if}
  </form>
  {#snippet actions()}<button class="primary" form={id}>Save</button>{/snippet}
</Dialog>
