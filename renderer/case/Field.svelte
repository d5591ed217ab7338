<!-- @component A control under its label. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { label, children }: { label: string; children: Snippet } = $props();
</script>

<label><span class="small muted">{label}</span>{@render children()}</label>

<style>
  label {
    display: grid;
    align-content: start;
    gap: 2px;
    min-width: 0;
  }
</style>
