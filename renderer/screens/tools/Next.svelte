<script lang="ts">
  import Field from '../../case/Field.svelte';
  import OptionFields from '../../parts/OptionFields.svelte';
  import { tableOf } from '../../results/tables.ts';
  import ByAuthor from './ByAuthor.svelte';
  import ModelPage from './ModelPage.svelte';
  import { nextToken as tool } from './tools.svelte.ts';
</script>

<ModelPage {tool} title="Predict" lead="What is each author likely to write next?">
  {#snippet own()}
    <Field label="Context"><input bind:value={tool.values.context} placeholder="of the" dir="auto" /></Field>
    <OptionFields schemas={tool.schemas} names={['top']} bind:values={tool.values} />
  {/snippet}
  {#snippet introduction()}
    Type a few words to see what each author’s model expects after them, or none to see how their sentences
    begin.
  {/snippet}
  {#snippet children(result)}<ByAuthor table={tableOf(result, 'next')} width="20rem" />{/snippet}
</ModelPage>
