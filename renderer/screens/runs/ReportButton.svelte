<!-- @component Opens the report's dialog, with one run chosen if it is given. -->
<script lang="ts">
  import Icon from '../../parts/Icon.svelte';
  import ReportDialog from './ReportDialog.svelte';

  const { run, primary = false }: { run?: number; primary?: boolean } = $props();
  let isOpen = $state(false);
</script>

<button class={{ primary }} onclick={() => (isOpen = true)}><Icon name="texts" /> Report…</button>
{#if isOpen}<ReportDialog {run} onclose={() => (isOpen = false)} />{/if}
