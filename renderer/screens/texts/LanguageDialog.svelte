<script lang="ts">
  import { counted } from '../../../src/core/wording.ts';
  import { current } from '../../case/current.svelte.ts';
  import LanguageSelect from '../../case/LanguageSelect.svelte';
  import Dialog from '../../parts/Dialog.svelte';
  import Field from '../../parts/Field.svelte';

  const { ids, onclose }: { ids: readonly string[]; onclose: () => void } = $props();
  let language = $state<string>();

  async function save(): Promise<void> {
    await current.arrange({ kind: 'language', ids: [...ids], language });
    onclose();
  }
</script>

<Dialog title="Correct the language of {counted(ids.length, 'text')}" {onclose}>
  <div class="stack">
    <Field label="Language"><LanguageSelect {language} onchange={(chosen) => (language = chosen)} /></Field>
    <p class="small muted">
      It decides which words count as grammar, whether word classes can be found, and how apostrophes part
      words.
    </p>
  </div>
  {#snippet actions()}
    <button onclick={onclose}>Cancel</button>
    <button class="primary" onclick={save}>Save</button>
  {/snippet}
</Dialog>
