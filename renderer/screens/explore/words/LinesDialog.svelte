<!-- @component Opens the lines in which a pair of authors use the word of a row. -->
<script lang="ts">
  import type { Result, Row } from '../../../../src/studies/result.ts';
  import Dialog from '../../../parts/Dialog.svelte';
  import Lines from './Lines.svelte';

  let { row = $bindable(), result }: { row?: Row; result: Result } = $props();
</script>

{#if row}
  <Dialog title="“{row.word}” in the texts" wide onclose={() => (row = undefined)}>
    <Lines
      item={String(row.word)}
      authors={[result.summary.first, result.summary.second]}
      text={row.document ? String(row.document) : undefined}
    />
  </Dialog>
{/if}
