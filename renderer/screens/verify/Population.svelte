<script lang="ts">
  import { counted } from '../../../src/core/wording.ts';
  import Notice from '../../parts/Notice.svelte';
  import Term from '../../parts/Term.svelte';
  import { href } from '../../shell/route.svelte.ts';
  import Choices from './Choices.svelte';
  import type { Inquiry } from './verification.svelte.ts';

  const { inquiry }: { inquiry: Inquiry } = $props();
  const LEAST_AUTHORS = 10;
  const choices = $derived(
    inquiry.others.map(({ role, author, texts }) => {
      const words = counted(
        texts.reduce((sum, text) => sum + text.words, 0),
        'word',
      );
      const amount = `${counted(texts.length, 'text')}, ${words}`;
      return { id: author, name: author, detail: role === 'known' ? `Known · ${amount}` : amount };
    }),
  );
  const count = $derived(new Set(inquiry.population.map(({ author }) => author)).size);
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
    <Notice kind={count < LEAST_AUTHORS ? 'warning' : 'info'}>
      <p>
        {counted(count, 'author')} chosen.{count < LEAST_AUTHORS
          ? ` With fewer than ${LEAST_AUTHORS}, the result will be inconclusive.`
          : ''}
      </p>
      {#snippet action()}<a href={href('start')}>Add texts</a>{/snippet}
    </Notice>
  </section>
  {#if choices.length > 0}
    <section class="card">
      <Choices
        label="Reference authors"
        {choices}
        omitted={inquiry.without}
        onchange={(names) => (inquiry.without = names)}
      />
    </section>
  {/if}
</div>
