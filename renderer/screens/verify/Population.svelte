<script lang="ts">
  import { counted } from '../../../src/core/wording.ts';
  import Term from '../../parts/Term.svelte';
  import { href } from '../../shell/route.svelte.ts';
  import Choices from './Choices.svelte';
  import { LEAST_AUTHORS, type VerifyForm } from './verification.svelte.ts';

  const { form }: { form: VerifyForm } = $props();
  const choices = $derived(
    form.others.map(({ role, author, texts }) => {
      const words = counted(
        texts.reduce((sum, text) => sum + text.words, 0),
        'word',
      );
      const amount = `${counted(texts.length, 'text')}, ${words}`;
      return { id: author, name: author, detail: role === 'known' ? `Known · ${amount}` : amount };
    }),
  );
</script>

<div class="columns">
  <section class="card stack">
    <h2>Who else could have written it?</h2>
    <p>
      <Term name="Reference text">Reference texts</Term> show how common the candidate’s habits are, and the method
      is tested on them. Their authors should be like the people whom the second proposition has in mind, writing
      the same kind of text, in the same language and period.
    </p>
    <p class="muted">
      If they differ from the candidate in any of these ways, the candidate will stand out for that alone.
      Thirty authors are a good number, each with several texts. Decide now: every validation and result is
      kept, and a report lists them all.
    </p>
    <p class="row">
      <strong role="status">{counted(form.populationSize, 'author')} chosen.</strong>
      {#if form.populationSize >= LEAST_AUTHORS}<a href={href('texts')}>Add more</a>{/if}
    </p>
  </section>
  {#if choices.length > 0}
    <section class="card">
      <Choices
        label="Reference authors"
        {choices}
        omitted={form.choices.without}
        onchange={(names) => (form.choices.without = names)}
      />
    </section>
  {/if}
</div>
