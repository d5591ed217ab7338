<!-- @component Asks whether someone else could be the author, until the case has an answer. -->
<script lang="ts">
  import Notice from '../parts/Notice.svelte';
  import { ANSWERS, QUESTION, assume } from './assumption.ts';
  import { current } from './current.svelte.ts';
</script>

{#if current.view && current.view.closedSet === undefined}
  <Notice>
    <p>
      <strong>{QUESTION}</strong> Say no only if you know, from other evidence, that one of your candidates did.
      Until you answer, Publius takes it that someone else could have.
    </p>
    <p class="row">
      {#each ANSWERS as { closedSet, label } (closedSet)}
        <button onclick={() => assume(closedSet)}>{label}</button>
      {/each}
    </p>
  </Notice>
{/if}

<style>
  .row {
    margin-top: var(--space-2);
  }
</style>
