<!-- @component The frame of a page about the authors' language models, whose settings all such pages share. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Result } from '../../../src/studies/result.ts';
  import { current } from '../../case/current.svelte.ts';
  import OptionFields from '../../parts/OptionFields.svelte';
  import StudyScreen from '../../study/StudyScreen.svelte';
  import type { Lack } from '../../study/texts.ts';
  import { lackOf, modelling, type Tool } from './tools.svelte.ts';

  interface Props {
    tool: Tool;
    title: string;
    lead: string;
    lack?: Lack;
    /** The page's own settings. */
    own?: Snippet;
    introduction: Snippet;
    children: Snippet<[Result]>;
  }
  const { tool, title, lead, lack, own, introduction, children: view }: Props = $props();
  const known = $derived(current.view?.texts.filter(({ role, author }) => role === 'known' && author) ?? []);
  const authors = $derived([...new Set(known.map(({ author }) => author))]);
  const chosen = $derived((modelling.values.authors as string[] | undefined) ?? authors);
  const names = $derived([
    'unit',
    'order',
    'smoothing',
    ...(modelling.values.smoothing === 'additive' ? ['alpha'] : []),
    'leastCount',
  ]);

  // A choice of authors belongs to the case in which it was made.
  $effect(() => {
    if (chosen.some((author) => !authors.includes(author))) modelling.values.authors = undefined;
  });

  function choose(author: string, isOn: boolean): void {
    const next = authors.filter((other) => (other === author ? isOn : chosen.includes(other)));
    modelling.values.authors = next.length === authors.length ? undefined : next;
  }
</script>

<StudyScreen
  run={tool.run}
  {title}
  {lead}
  icon="tools"
  lack={lackOf('known', 'Add texts by the authors to model.') ?? lack}
  {introduction}
>
  {#snippet settings()}
    {@render own?.()}
    <h2 class="eyebrow">Models</h2>
    <OptionFields schemas={tool.schemas} {names} bind:values={modelling.values} />
    <details>
      <summary>Authors: {chosen.length} of {authors.length}</summary>
      {#each authors as author (author)}
        <div>
          <label class="choice">
            <input
              type="checkbox"
              checked={chosen.includes(author)}
              onchange={({ currentTarget }) => choose(author, currentTarget.checked)}
            />
            <bdi>{author}</bdi>
          </label>
        </div>
      {/each}
    </details>
  {/snippet}

  {#snippet children({ result })}{@render view(result)}{/snippet}
</StudyScreen>
