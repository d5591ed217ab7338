<script lang="ts">
  import { messageOf } from '../../api/client.ts';
  import { setup } from '../../case/setup.ts';
  import Dialog from '../../parts/Dialog.svelte';
  import Field from '../../parts/Field.svelte';
  import Notice from '../../parts/Notice.svelte';

  const { open, onclose }: { open: (path: string) => Promise<void>; onclose: () => void } = $props();
  const id = $props.id();
  let path = $state('');
  let failure = $state('');

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    // A file manager's "Copy as path" adds quotation marks.
    await open(path.trim().replace(/^(["'])(.*)\1$/, '$2')).catch((error) => (failure = messageOf(error)));
  }
</script>

<Dialog title="Open a case" {onclose}>
  <form {id} onsubmit={submit}>
    <Field label="Path of the case’s folder">
      <!-- svelte-ignore a11y_autofocus -->
      <input bind:value={path} required spellcheck="false" autofocus />
    </Field>
  </form>
  <p class="muted">
    The folder’s name ends in <code>.publius</code>. Any case that you put in <code>{setup.casesFolder}</code> appears
    among the recent ones.
  </p>
  {#if failure}<Notice kind="error">{failure}</Notice>{/if}
  {#snippet actions()}
    <button onclick={onclose}>Cancel</button>
    <button class="primary" form={id}>Open</button>
  {/snippet}
</Dialog>
