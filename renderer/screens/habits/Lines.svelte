<!-- @component The places behind one count. -->
<script lang="ts">
  import Dialog from '../../parts/Dialog.svelte';
  import Concordance from '../../results/Concordance.svelte';
  import { tableOf } from '../../results/tables.ts';
  import Lookup from '../../study/Lookup.svelte';
  import type { Finding } from '../../study/study-run.svelte.ts';
  import { place, type Sought } from './habits.svelte.ts';

  const { finding, sought }: { finding: Finding; sought: Sought } = $props();
  const LINES = 500;
  const { question, ...asked } = $derived(sought);
  const text = $derived(finding.result.summary.pooled ? undefined : question);
</script>

<Dialog
  title={sought.habit ? `${sought.habit}: ${sought.item}` : sought.item}
  wide
  onclose={() => (place.sought = undefined)}
>
  <Lookup
    study="concordance"
    options={{ ...asked, text, lines: LINES, choices: finding.options.choices }}
    label="Searching the texts"
  >
    {#snippet children(found)}<Concordance
        table={{ ...tableOf(found, 'concordance'), note: found.headline }}
      />{/snippet}
  </Lookup>
</Dialog>
