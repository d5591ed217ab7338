<!-- @component The concordance of an item that was clicked, in a dialog. -->
<script lang="ts">
  import type { Row } from '../../../src/studies/result.ts';
  import Dialog from '../../parts/Dialog.svelte';
  import Concordance from '../../results/Concordance.svelte';
  import Lookup from '../../study/Lookup.svelte';
  import { settings } from './settings.svelte.ts';

  const { row, onclose }: { row: Row; onclose: () => void } = $props();
  const { set, authors } = settings.optionsFor('frequencies');
  // Stylo writes an apostrophe as ^.
  const item = $derived(settings.isOfWords ? String(row.item).replaceAll('^', "'") : String(row.item));
</script>

<Dialog title="“{item}” in the texts" wide {onclose}>
  <Lookup
    study="concordance"
    options={{ item, feature: row.feature, set, authors, lines: 30 }}
    label="Looking"
  >
    {#snippet children(result)}<Concordance table={result.tables[0]} />{/snippet}
  </Lookup>
</Dialog>
