<!-- @component Which known authors take part, where there are enough to leave one out. -->
<script lang="ts">
  import { knownAuthors } from './authors.ts';
  import { choices } from './runs.svelte.ts';
  import Ticks from './Ticks.svelte';

  const all = $derived(knownAuthors());
</script>

{#if all.length > 1}
  <Ticks
    label="Authors"
    items={all.toSorted().map((id) => ({ id, label: id }))}
    chosen={choices.authors ?? all}
    onchange={(chosen) => (choices.leftOut = all.filter((name) => !chosen.includes(name)))}
  />
{/if}
