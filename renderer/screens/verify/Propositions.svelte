<script lang="ts">
  import { counted } from '../../../src/core/wording.ts';
  import Field from '../../parts/Field.svelte';
  import Notice from '../../parts/Notice.svelte';
  import Term from '../../parts/Term.svelte';
  import Choices from './Choices.svelte';
  import type { VerifyForm } from './verification.svelte.ts';

  const { form }: { form: VerifyForm } = $props();
  const choices = $derived(
    form.questioned.map(({ id, name, words }) => ({ id, name, detail: counted(words, 'word') })),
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
      <select bind:value={() => form.candidate, (name) => (form.choices.candidate = name)}>
        {#each form.candidates as name (name)}<option value={name}>{name}</option>{/each}
      </select>
    </Field>
    <Field label="First proposition: the same author">
      <textarea
        rows="2"
        maxlength="1000"
        placeholder="{form.candidate} wrote the questioned text."
        bind:value={() => form.propositions.sameAuthor, (sameAuthor) => form.propose({ sameAuthor })}
      ></textarea>
    </Field>
    <Field label="Second proposition: a different author">
      <textarea
        rows="2"
        maxlength="1000"
        placeholder="Someone else wrote it, from the population that the reference authors stand for."
        bind:value={
          () => form.propositions.differentAuthor, (differentAuthor) => form.propose({ differentAuthor })
        }></textarea>
    </Field>
  </section>
  <section class="card stack">
    <Choices
      label="Questioned texts"
      {choices}
      omitted={form.choices.omitted}
      onchange={(ids) => (form.choices.omitted = ids)}
    />
    {#if form.texts.length === 0}
      <Notice kind="warning">Choose at least one text.</Notice>
    {:else if form.texts.length > 1}
      <div>
        <label class="choice">
          <input type="checkbox" role="switch" bind:checked={form.choices.pool} /> Pool them as one text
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
