<!-- @component One option of the catalogue. An unset value stands for the default. -->
<script lang="ts">
  import type { OptionSchema } from '../../src/api/catalogue.ts';
  import Help from './Help.svelte';

  interface Props {
    schema: OptionSchema;
    value: unknown;
    onchange: (value: unknown) => void;
  }
  const { schema, value, onchange }: Props = $props();
  const id = $props.id();
  const UNSET = 'Automatic';
  const current = $derived(value ?? schema.default);
  const isNumber = $derived(schema.type === 'integer' || schema.type === 'number');

  let isUnreadable = $state(false);
  const fault = $derived.by(() => {
    const { type, minimum = -Infinity, maximum = Infinity, exclusiveMinimum = -Infinity } = schema;
    if (isUnreadable) return 'Give a plain number. The usual value holds until then.';
    if (typeof value !== 'number') return undefined;
    if (type === 'integer' && !Number.isInteger(value)) return 'Give a whole number.';
    if (value <= exclusiveMinimum) return `Give more than ${exclusiveMinimum}.`;
    if (value < minimum) return `Give at least ${minimum.toLocaleString('en')}.`;
    return value > maximum ? `Give at most ${maximum.toLocaleString('en')}.` : undefined;
  });

  const readable = (choice: string): string => choice.charAt(0).toUpperCase() + choice.slice(1);

  const report = (chosen: unknown): void => onchange(chosen === schema.default ? undefined : chosen);

  /** A number out of range is passed on too: the study refuses it by name, and never runs on a value not shown. */
  function accept(input: HTMLInputElement): void {
    isUnreadable = input.validity.badInput;
    report(input.value === '' ? undefined : isNumber ? input.valueAsNumber : input.value);
  }
</script>

<div class="field">
  <span>
    <label for={id}>{schema.title}</label>{#if schema.description}<Help
        about={schema.title ?? ''}
        text={schema.description}
      />{/if}
  </span>
  {#if schema.type === 'boolean'}
    <input
      {id}
      type="checkbox"
      role="switch"
      checked={current === true}
      onchange={(event) => report(event.currentTarget.checked)}
    />
  {:else if schema.enum}
    <select {id} value={current ?? ''} onchange={(event) => report(event.currentTarget.value || undefined)}>
      {#if schema.default === undefined}<option value="">{UNSET}</option>{/if}
      {#each schema.enum as choice (choice)}<option value={choice}>{readable(choice)}</option>{/each}
    </select>
  {:else}
    <input
      {id}
      type={isNumber ? 'number' : 'text'}
      min={schema.minimum}
      max={schema.maximum}
      step={schema.type === 'number' ? 'any' : undefined}
      placeholder={String(schema.default ?? UNSET)}
      value={current ?? ''}
      aria-invalid={fault !== undefined}
      aria-describedby={fault && `${id}-fault`}
      onchange={(event) => accept(event.currentTarget)}
    />
  {/if}
</div>
{#if fault}<p id="{id}-fault" class="fault small" role="alert">{fault}</p>{/if}

<style>
  .field {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-1);
    min-height: 30px;
  }

  input:not([type='checkbox']) {
    flex: 0 0 min(9rem, 40%);
    width: 0;
  }

  .field select {
    flex: none;
    min-width: min(9rem, 40%);
    max-width: 62%;
  }
</style>
