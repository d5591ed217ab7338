<script lang="ts">
  import type { Role } from '../../src/corpus/document.ts';
  import Dialog from '../parts/Dialog.svelte';
  import Field from '../parts/Field.svelte';
  import { current } from './current.svelte.ts';
  import { intake } from './intake.svelte.ts';

  const { role, onclose }: { role: Role; onclose: () => void } = $props();
  const numbers = (current.view?.texts ?? []).flatMap(
    ({ name }) => /^Pasted text (\d+)/.exec(name)?.[1] ?? [],
  );
  const usualName = `Pasted text ${Math.max(0, ...new Set(numbers.map(Number))) + 1}`;
  let name = $state(usualName);
  let text = $state('');

  function submit(): void {
    // A name must not read as a path, or as a hidden file that is passed over.
    const path = `${name.replace(/[\\/]/g, '-').replace(/^[.~\s]+|\s+$/g, '') || usualName}.txt`;
    const files = [{ path, file: new File([text], path) }];
    intake.start(() => Promise.resolve({ files }), { role, encoding: 'utf-8' });
    onclose();
  }
</script>

<Dialog title="Paste a {role} text" {onclose}>
  <Field label="Name"><input bind:value={name} maxlength="200" /></Field>
  <!-- svelte-ignore a11y_autofocus -->
  <Field label="Text"><textarea bind:value={text} rows="12" spellcheck="false" autofocus></textarea></Field>
  {#snippet actions()}
    <button onclick={onclose}>Cancel</button>
    <button class="primary" disabled={!text.trim()} onclick={submit}>Continue</button>
  {/snippet}
</Dialog>
