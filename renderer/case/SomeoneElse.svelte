<!-- @component The case's answer to whether someone who is not a candidate could be the author. Until it has one, yes. -->
<script lang="ts">
  import Term from '../parts/Term.svelte';
  import { ANSWERS, QUESTION, assume } from './assumption.ts';
  import { current } from './current.svelte.ts';

  const name = $props.id();
  let chosen = $derived(current.view?.closedSet ?? false);
  const chosenNow = (): boolean => current.view?.closedSet ?? false;
</script>

<fieldset disabled={!current.view}>
  <legend>{QUESTION}<Term name="Open set" /></legend>
  {#each ANSWERS as { closedSet, label } (closedSet)}
    <label class="choice">
      <input
        type="radio"
        {name}
        value={closedSet}
        bind:group={chosen}
        onchange={() => assume(closedSet).finally(() => (chosen = chosenNow()))}
      />
      {label}
    </label>
  {/each}
</fieldset>

<style>
  fieldset {
    display: grid;
  }

  legend {
    margin-bottom: var(--space-1);
    padding: 0;
    font-weight: 600;
  }
</style>
