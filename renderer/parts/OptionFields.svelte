<!-- @component Fields for some of a study's or a feature's options. -->
<script lang="ts">
  import type { OptionSchemas } from '../../src/api/catalogue.ts';
  import OptionField from './OptionField.svelte';

  interface Props {
    schemas: OptionSchemas;
    names?: readonly string[];
    values: Record<string, unknown>;
  }
  let { schemas, names = Object.keys(schemas), values = $bindable() }: Props = $props();
</script>

<div>
  {#each names as name (name)}
    <OptionField schema={schemas[name]} value={values[name]} onchange={(value) => (values[name] = value)} />
  {/each}
</div>

<style>
  div {
    display: grid;
    gap: 6px;
  }
</style>
