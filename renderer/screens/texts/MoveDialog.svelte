<!-- @component Gives texts another author or role. For all of an author's texts, that renames or merges. -->
<script lang="ts">
  import type { TextLine } from '../../../src/api/case-view.ts';
  import { counted } from '../../../src/core/wording.ts';
  import { current } from '../../case/current.svelte.ts';
  import RoleSelect from '../../case/RoleSelect.svelte';
  import { NO_AUTHOR } from '../../case/setup.ts';
  import Dialog from '../../parts/Dialog.svelte';
  import Field from '../../parts/Field.svelte';
  import { currentListing } from './listing.svelte.ts';

  interface Props {
    texts: readonly TextLine[];
    isWholeAuthor?: boolean;
    onclose: () => void;
  }
  const { texts, isWholeAuthor = false, onclose }: Props = $props();
  const id = $props.id();
  const MOST_OFFERED = 1000;

  const common = <Key extends 'role' | 'author'>(key: Key): TextLine[Key] | undefined =>
    texts.every((text) => text[key] === texts[0][key]) ? texts[0][key] : undefined;
  let role = $state(common('role'));
  let author = $state(common('author'));
  const all = $derived(current.view?.texts ?? []);
  const authors = $derived([...new Set(all.map((text) => text.author))].filter(Boolean));
  const name = $derived(author?.trim());
  const isMerge = $derived(
    isWholeAuthor &&
      name !== texts[0].author &&
      all.some((text) => text.role === role && text.author === name && name !== ''),
  );

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const [first] = texts;
    await current.arrange(
      isWholeAuthor && name && role === first.role
        ? { kind: 'rename-author', role, from: first.author, to: name }
        : { kind: 'move', ids: texts.map((text) => text.id), role, author: name },
    );
    currentListing().narrow();
    onclose();
  }
</script>

<Dialog
  title={isWholeAuthor
    ? `Rename or merge “${texts[0].author || NO_AUTHOR}”`
    : `Move ${counted(texts.length, 'text')}`}
  {onclose}
>
  <form {id} class="stack" onsubmit={submit}>
    <Field label="Author">
      <!-- svelte-ignore a11y_autofocus -->
      <input
        bind:value={author}
        list="{id}-authors"
        placeholder={author === undefined ? 'Several; each text keeps its own' : NO_AUTHOR}
        maxlength="300"
        spellcheck="false"
        autofocus
      />
    </Field>
    <datalist id="{id}-authors">
      {#each authors.slice(0, MOST_OFFERED) as other (other)}<option value={other}></option>{/each}
    </datalist>
    <Field label="Role"><RoleSelect {role} onchange={(chosen) => (role = chosen)} /></Field>
    <p class="small muted">
      {#if role === 'questioned'}
        A questioned text’s author is the right answer, if you know it. Only an evaluation reads it.
      {:else if isWholeAuthor}
        Give another author’s name to merge the two.
      {:else}
        Choose an author of the case, or type a new name.
      {/if}
    </p>
  </form>
  {#snippet actions()}
    <button onclick={onclose}>Cancel</button>
    <button class="primary" form={id}>{isMerge ? 'Merge' : isWholeAuthor ? 'Save' : 'Move'}</button>
  {/snippet}
</Dialog>
