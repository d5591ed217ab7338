<!-- @component The analyst's notes, saved as they are typed. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import Field from '../parts/Field.svelte';
  import { current } from './current.svelte.ts';

  const PAUSE_MS = 400;
  let saved = $state(current.view?.notes ?? '');
  let notes = $state(current.view?.notes ?? '');
  let timer: ReturnType<typeof setTimeout> | undefined;
  let saving: Promise<unknown> = Promise.resolve();

  async function send(): Promise<void> {
    const sent = notes;
    if (sent === saved) return;
    await current.setNotes(sent, saved);
    // The case may now hold what another program wrote meanwhile, too.
    const held = current.view?.notes ?? sent;
    if (notes === sent) notes = held;
    saved = notes === held ? held : sent;
  }

  function save(): void {
    clearTimeout(timer);
    saving = saving.then(send, send);
  }

  function saveSoon(): void {
    clearTimeout(timer);
    timer = setTimeout(save, PAUSE_MS);
  }

  onDestroy(save);
</script>

<svelte:window onbeforeunload={save} />

<div>
  <Field label="Notes">
    <textarea bind:value={notes} rows="7" oninput={saveSoon} onblur={save}></textarea>
  </Field>
  <p class="small muted" role="status">
    {notes !== saved
      ? 'Not saved yet'
      : notes
        ? 'Saved'
        : 'They are kept with the case, and printed in its reports.'}
  </p>
</div>

<style>
  textarea {
    resize: vertical;
  }
</style>
