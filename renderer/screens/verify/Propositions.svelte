<script lang="ts">
  import { counted } from '../../../src/core/wording.ts';
  import Field from '../../case/Field.svelte';
  import Notice from '../../parts/Notice.svelte';
  import Term from '../../parts/Term.svelte';
  import Choices from './Choices.svelte';
  import type { Inquiry } from './verification.svelte.ts';

  const { inquiry }: { inquiry: Inquiry } = $props();
  const choices = $derived(
    inquiry.questioned.map(({ id, name, words }) => ({ id, name, detail: counted(words, 'word') })),
  );
</script>

<div class="columns">
  <section class="card stack">
    <div>
      <h2>What is in dispute?</h2>
      <p class="muted">
        The answer is a <Term name="Likelihood ratio">likelihood ratio</Term> between two propositions. They go
        into the report, in your words if you give any.
      </p>
    </div>
    <Field label="Candidate">
      <select bind:value={() => inquiry.candidate, (name) => (inquiry.chosenCandidate = name)}>
        {#each inquiry.candidates as name (name)}<option value={name}>{name}</option>{/each}
      </select>
    </Field>
    <Field label="First proposition: the same author">
      <textarea
        rows="2"
        maxlength="1000"
        placeholder="{inquiry.candidate} wrote the questioned text."
        bind:value={inquiry.sameAuthor}></textarea>
    </Field>
    <Field label="Second proposition: a different author">
      <textarea
        rows="2"
        maxlength="1000"
        placeholder="Someone else wrote it, from the population that the reference authors stand for."
        bind:value={inquiry.differentAuthor}></textarea>
    </Field>
  </section>
  <section class="card stack">
    <Choices
      label="Questioned texts"
      {choices}
      omitted={inquiry.omitted}
      onchange={(ids) => (inquiry.omitted = ids)}
    />
    {#if inquiry.texts.length === 0}
      <Notice kind="warning">Choose at least one text.</Notice>
    {:else if inquiry.texts.length > 1}
      <div>
        <label class="choice">
          <input type="checkbox" role="switch" bind:checked={inquiry.pool} /> Pool them as one text
        </label>
        <p class="small muted">
          Short messages say more together. Pooling assumes that one person wrote them all, and the report
          will say so. Otherwise each gets a ratio of its own.
        </p>
      </div>
    {/if}
  </section>
</div>

<style>
  textarea {
    resize: vertical;
  }
</style>
