<!-- @component What the analyst says in a report, saved in the case as it is typed. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { Statement } from '../../../src/case/statement.ts';
  import { catalogue } from '../../api/catalogue.ts';
  import { current } from '../../case/current.svelte.ts';
  import Field from '../../parts/Field.svelte';

  const PAUSE_MS = 400;
  const DECLARATION =
    'I understand that my duty is to help the court impartially, and that it comes before any duty to those who instruct or pay me. I have kept to that duty and will go on doing so. I have left out nothing that I know to count against my opinion, and I will say so at once if it changes.\n\nThe facts in this report that I know myself are true, and I have said which were given to me by others. The opinions are my own, honestly held, and complete.';
  const typed = $state<Statement>({ ...current.view?.statement });
  /** Only what was typed here is sent, so that another program's changes to other parts stay. */
  let unsaved: Statement = {};
  let timer: ReturnType<typeof setTimeout> | undefined;

  function save(): void {
    clearTimeout(timer);
    if (Object.keys(unsaved).length > 0) void current.setStatement(unsaved);
    unsaved = {};
  }

  function set(key: keyof Statement, text: string): void {
    typed[key] = unsaved[key] = text;
    clearTimeout(timer);
    timer = setTimeout(save, PAUSE_MS);
  }

  onDestroy(save);
</script>

<svelte:window onbeforeunload={save} />

<p class="small muted">
  These are kept with the case. A part that you leave empty is left out of the report.
</p>
<div class="columns" onfocusout={save}>
  {#each Object.entries(catalogue.statement) as [name, { title = '', description, maxLength }] (name)}
    {const key = $derived(name as keyof Statement)}
    <div>
      <Field label={title}>
        {#if key === 'analyst'}
          <input maxlength={maxLength} bind:value={() => typed[key] ?? '', (text) => set(key, text)} />
        {:else}
          <textarea
            rows="3"
            maxlength={maxLength}
            bind:value={() => typed[key] ?? '', (text) => set(key, text)}></textarea>
        {/if}
      </Field>
      <p class="small muted">
        {description}
        {#if key === 'declaration' && !typed[key]}
          <button class="plain" onclick={() => (set(key, DECLARATION), save())}>
            Start from a general wording
          </button>
        {/if}
      </p>
    </div>
  {/each}
</div>

<style>
  textarea {
    resize: vertical;
  }

  button.plain {
    color: var(--accent);
    text-decoration: underline;
  }
</style>
