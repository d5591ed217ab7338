<!-- @component Chooses a file that a study reads beside its texts. -->
<script lang="ts">
  import { fileTooLarge } from '../../../src/core/wording.ts';
  import type { GivenFile } from '../../../src/studies/file-option.ts';
  import Help from '../../parts/Help.svelte';
  import Icon from '../../parts/Icon.svelte';
  import { toast } from '../../shell/toast.svelte.ts';

  let { title, help, file = $bindable() }: { title: string; help: string; file?: GivenFile } = $props();
  let input: HTMLInputElement;

  function take(): void {
    const chosen = input.files?.[0];
    if (!chosen) return;
    const fault = fileTooLarge(chosen.name, chosen.size);
    const reader = new FileReader();
    reader.onload = () => (file = { name: chosen.name, base64: String(reader.result).split(',')[1] ?? '' });
    reader.onerror = () => toast.fail(`"${chosen.name}" could not be read. Choose it again.`);
    if (fault) toast.fail(fault);
    else reader.readAsDataURL(chosen);
    // The same file may be chosen again after it was edited.
    input.value = '';
  }
</script>

<div class="field">
  <span>{title}<Help about={title} text={help} /></span>
  <input bind:this={input} type="file" aria-label={title} hidden onchange={take} />
  <button aria-label="Choose a {title.toLowerCase()}" onclick={() => input.click()}>Choose…</button>
</div>
{#if file}
  <div class="field small">
    <bdi>{file.name}</bdi>
    <button class="quiet" aria-label="Remove {file.name}" onclick={() => (file = undefined)}>
      <Icon name="close" />
    </button>
  </div>
{/if}

<style>
  .field {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-1);
  }

  bdi {
    color: var(--accent);
    overflow-wrap: anywhere;
  }
</style>
