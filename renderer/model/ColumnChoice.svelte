<!-- @component Chooses a column of the case's metadata, or one of some other values. -->
<script lang="ts">
  import type { OptionSchema } from '../../src/api/catalogue.ts';
  import { current } from '../case/current.svelte.ts';
  import Field from '../parts/Field.svelte';

  interface Props {
    schema: OptionSchema;
    /** What it is called to choose nothing. */
    unset: string;
    /** By their values. */
    others?: Readonly<Record<string, string>>;
    value: unknown;
  }
  let { schema, unset, others = {}, value = $bindable() }: Props = $props();
  const choices = $derived([
    ...Object.entries(others),
    ...(current.view?.columns.map((own) => [own, own]) ?? []),
  ]);
</script>

{#if choices.length > 0}
  <Field label={schema.title ?? ''} help={schema.description}>
    <select value={value ?? ''} onchange={({ currentTarget }) => (value = currentTarget.value || undefined)}>
      <option value="">{unset}</option>
      {#each choices as [own, name], at (at)}<option value={own}>{name}</option>{/each}
    </select>
  </Field>
{/if}
