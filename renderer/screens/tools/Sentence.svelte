<script lang="ts">
  import Field from '../../case/Field.svelte';
  import { tableOf } from '../../results/tables.ts';
  import DataTable from '../../table/DataTable.svelte';
  import ByAuthor from './ByAuthor.svelte';
  import ModelPage from './ModelPage.svelte';
  import { sentence as tool } from './tools.svelte.ts';
</script>

<ModelPage {tool} title="Calculate" lead="How probable is a sentence, step by step?">
  {#snippet own()}
    <Field label="Sentence">
      <textarea
        rows="3"
        bind:value={() => String(tool.values.text ?? ''), (text) => (tool.values.text = text)}
        dir="auto"></textarea>
    </Field>
  {/snippet}
  {#snippet introduction()}
    Type a sentence. Its probability under an author’s model is the product of that of each word, given those
    before it.
  {/snippet}
  {#snippet children(result)}
    <div class="card"><DataTable table={tableOf(result, 'totals')} /></div>
    <ByAuthor table={tableOf(result, 'steps')} width="30rem" />
  {/snippet}
</ModelPage>
