<!-- @component A list of things to switch on and off. -->
<script lang="ts">
  interface Props {
    label: string;
    items: readonly { id: string; label: string }[];
    chosen: readonly string[];
    onchange: (chosen: string[]) => void;
  }
  const { label, items, chosen, onchange }: Props = $props();
  const tick = (id: string, isOn: boolean): void =>
    onchange(isOn ? [...chosen, id] : chosen.filter((other) => other !== id));
</script>

<fieldset>
  <legend class="eyebrow">{label}</legend>
  <div>
    {#each items as { id, label: name } (id)}
      <!-- The last one that is on stays on. -->
      <label class="choice">
        <input
          type="checkbox"
          checked={chosen.includes(id)}
          disabled={chosen.length === 1 && chosen[0] === id}
          onchange={(event) => tick(id, event.currentTarget.checked)}
        />
        <bdi>{name}</bdi>
      </label>
    {/each}
  </div>
</fieldset>

<style>
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  legend {
    padding: 0 0 6px;
  }

  div {
    display: grid;
    gap: var(--space-1);
    max-height: 24rem;
    margin: -3px;
    padding: 3px;
    overflow-y: auto;
    overflow-wrap: anywhere;
  }
</style>
