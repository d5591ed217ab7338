<!-- @component A result's files in other programs' formats, each as a button that saves it. -->
<script lang="ts">
  import type { Result } from '../../src/studies/result.ts';
  import Icon from '../parts/Icon.svelte';
  import { saveAs } from '../parts/save.ts';

  const { result }: { result: Result } = $props();
</script>

{#if result.files}
  <div class="row">
    <span class="muted">For stylo:</span>
    {#each result.files as { name, text } (name)}
      <button onclick={() => saveAs(new Blob([text]), name)}><Icon name="save" /> {name}</button>
    {/each}
  </div>
{/if}
