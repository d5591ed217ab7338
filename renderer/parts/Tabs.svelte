<!-- @component Tabs over one panel. The children show what belongs to `current`. -->
<script lang="ts" generics="Name extends string">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    names: readonly Name[];
    current: Name;
    children: Snippet;
  }
  let { label, names, current = $bindable(), children }: Props = $props();
  const id = $props.id();

  function step({ key }: KeyboardEvent, index: number): void {
    const to = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[key];
    if (to === undefined) return;
    const next = (to + names.length) % names.length;
    current = names[next];
    document.getElementById(`${id}-${next}`)?.focus();
  }
</script>

<div role="tablist" aria-label={label}>
  {#each names as name, index (name)}
    <button
      id="{id}-{index}"
      class="plain"
      role="tab"
      aria-selected={name === current}
      aria-controls={id}
      tabindex={name === current ? 0 : -1}
      onclick={() => (current = name)}
      onkeydown={(event) => step(event, index)}
    >
      {name}
    </button>
  {/each}
</div>
<div {id} class="stack" role="tabpanel" aria-labelledby="{id}-{names.indexOf(current)}">
  {@render children()}
</div>

<style>
  [role='tablist'] {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-5);
    border-bottom: 1px solid var(--line);
  }

  button.plain {
    margin-bottom: -1px;
    padding: 6px 0;
    border-bottom: 2px solid transparent;
    border-radius: 0;
    color: var(--muted);
    font-weight: 500;
  }

  button[aria-selected='true'] {
    border-color: var(--accent);
    color: var(--ink);
  }
</style>
