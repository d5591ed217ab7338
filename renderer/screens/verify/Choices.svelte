<!-- @component A list to tick, with the amount of text behind each line. -->
<script lang="ts">
  interface Props {
    label: string;
    choices: readonly { id: string; name: string; detail: string }[];
    /** The ids that are not ticked. */
    omitted: readonly string[];
    onchange: (omitted: string[]) => void;
  }
  const { label, choices, omitted, onchange }: Props = $props();
  const toggled = (id: string): string[] =>
    omitted.includes(id) ? omitted.filter((other) => other !== id) : [...omitted, id];
</script>

<div role="group" aria-label={label}>
  <div class="row">
    <h2>{label}</h2>
    {#if choices.length > 2}
      <button class="quiet" onclick={() => onchange([])}>All</button>
      <button class="quiet" onclick={() => onchange(choices.map(({ id }) => id))}>None</button>
    {/if}
  </div>
  <div class="list">
    {#each choices as { id, name, detail }, at (at)}
      <label class="choice">
        <input type="checkbox" checked={!omitted.includes(id)} onchange={() => onchange(toggled(id))} />
        <bdi>{name}</bdi>
        <span class="small muted">{detail}</span>
      </label>
    {/each}
  </div>
</div>

<style>
  h2 {
    flex: 1;
  }

  .list {
    max-height: 55vh;
    margin-top: var(--space-2);
    overflow-y: auto;
  }

  .choice {
    display: flex;
    min-height: 32px;
    padding: 0 var(--space-1);
    border-top: 1px solid var(--line);
  }

  bdi {
    overflow-wrap: anywhere;
  }

  span {
    margin-left: auto;
    white-space: nowrap;
  }
</style>
