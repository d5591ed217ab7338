<!-- @component A control of full width under its label. `about` names what the help explains, if not the label. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Help from './Help.svelte';

  interface Props {
    label: string;
    help?: string;
    about?: string;
    children: Snippet;
  }
  const { label, help, about = label, children }: Props = $props();
</script>

<div class="labelled">
  <label><span class="name small muted">{label}</span>{@render children()}</label>
  <!-- Inside the label, the button would take it from the control. -->
  {#if help}<span class="help small"><Help {about} text={help} /></span>{/if}
</div>

<style>
  .labelled {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    place-content: start;
    align-items: center;
    row-gap: var(--space-1);
    min-width: 0;
  }

  label {
    display: contents;
  }

  label > :global(:not(.name)) {
    grid-column: 1 / -1;
    width: 100%;
  }

  .help {
    grid-area: 1 / 2;
    margin-block: -4px;
  }
</style>
