<!-- @component One choice among a few, each with a line that explains it. -->
<script lang="ts">
  interface Props {
    legend: string;
    choices: readonly (readonly [value: string | undefined, label: string, help: string])[];
    value: unknown;
  }
  let { legend, choices, value = $bindable() }: Props = $props();
  const name = $props.id();
</script>

<fieldset>
  <legend class="eyebrow">{legend}</legend>
  {#each choices as [own, label, help] (label)}
    <div>
      <label class="choice">
        <input type="radio" {name} checked={own === value} onchange={() => (value = own)} />
        {label}
      </label>
      <p class="small muted">{help}</p>
    </div>
  {/each}
</fieldset>

<style>
  fieldset {
    display: grid;
    gap: var(--space-2);
    margin: 0;
    padding: 0;
    border: 0;
  }

  legend {
    padding: 0 0 var(--space-2);
  }

  p {
    padding-left: 22px;
  }
</style>
