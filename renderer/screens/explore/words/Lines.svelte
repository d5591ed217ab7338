<!-- @component The concordance of a word or phrase. -->
<script lang="ts">
  import Concordance from '../../../results/Concordance.svelte';
  import { tableOf } from '../../../results/tables.ts';
  import Lookup from '../../../study/Lookup.svelte';

  const { item, authors, text }: { item: string; authors?: unknown; text?: string } = $props();
  const MOST_LINES = 1000;
</script>

<Lookup study="concordance" options={{ item, authors, text, lines: MOST_LINES }} label="Searching the texts">
  {#snippet children(found)}
    <Concordance
      table={{
        ...tableOf(found, 'concordance'),
        note: `${found.headline} Sort by what stands before or after it.`,
      }}
    />
  {/snippet}
</Lookup>
