<!-- @component Takes the variants of a habit, and keeps it in the case. -->
<script lang="ts">
  import { messageOf } from '../api/client.ts';
  import Dialog from '../parts/Dialog.svelte';
  import Field from '../parts/Field.svelte';
  import Notice from '../parts/Notice.svelte';
  import { textCounts } from '../study/texts.ts';
  import { current } from './current.svelte.ts';

  /** `selected` is the first variant, where it was picked in a text. */
  const { selected = '', onclose }: { selected?: string; onclose: () => void } = $props();
  let typed = $derived(selected && `${selected}\n`);
  let fault = $state('');

  async function add(): Promise<void> {
    const variants = typed.split('\n').filter((line) => line.trim());
    await current
      .arrange({ kind: 'add-habit', variants })
      .then(onclose, (error) => (fault = messageOf(error)));
  }
</script>

<Dialog title="Add a habit" {onclose}>
  <p class="muted">
    Give every way to write the same thing, such as “ring” and “phone”. Each place where a writer has any of
    them is a chance. Capitals count only if nothing else tells two variants apart.
  </p>
  <div>
    <Field label="Variants, one on each line">
      <textarea rows="4" bind:value={typed} aria-invalid={fault !== ''} oninput={() => (fault = '')}
      ></textarea>
    </Field>
    {#if fault}<p class="fault small" role="alert">{fault}</p>{/if}
  </div>
  {#if textCounts().questioned > 0}
    <Notice kind="warning">
      The case holds a questioned text, so this habit will be marked as chosen after seeing it.
    </Notice>
  {/if}
  {#snippet actions()}
    <button onclick={onclose}>Cancel</button>
    <button class="primary" onclick={add}>Add</button>
  {/snippet}
</Dialog>
