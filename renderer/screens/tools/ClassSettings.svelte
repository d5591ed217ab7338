<!-- @component What the classes are, and what a classifier goes by. -->
<script lang="ts">
  import Lookup from '../../study/Lookup.svelte';
  import { textCounts } from '../../study/texts.ts';
  import ClassChoices from './ClassChoices.svelte';
</script>

{#if textCounts().known > 0}
  <Lookup study="labels" options={{}} label="Reading the labels">
    {#snippet children({ tables: [{ rows }] })}<ClassChoices {rows} />{/snippet}
  </Lookup>
{/if}
