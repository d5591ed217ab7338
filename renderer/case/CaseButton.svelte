<!-- @component The open case's name, which leads to its notes, integrity check and export. -->
<script lang="ts">
  import Icon from '../parts/Icon.svelte';
  import CaseDialog from './CaseDialog.svelte';
  import { current } from './current.svelte.ts';

  let isOpen = $state(false);
</script>

{#if current.view}
  <button aria-haspopup="dialog" title="Name, notes, integrity and export" onclick={() => (isOpen = true)}>
    <span class="eyebrow">Case</span>
    <span class="icon"><Icon name="folder" /></span>
    <bdi>{current.view.name}</bdi>
    <span class="small muted">Notes and export</span>
  </button>
  {#if isOpen}<CaseDialog view={current.view} onclose={() => (isOpen = false)} />{/if}
{/if}

<style>
  button {
    display: grid;
    flex: none;
    justify-content: start;
    gap: 0;
    padding: var(--space-2) 10px;
    border-color: var(--line);
    text-align: left;
    overflow-wrap: anywhere;
  }

  .small {
    font-weight: 400;
  }

  .icon {
    display: none;
  }

  @media (max-width: 1040px) {
    button {
      position: relative;
      overflow: hidden;
    }

    .icon {
      display: flex;
    }

    button > :not(.icon) {
      position: absolute;
      clip-path: inset(50%);
    }
  }
</style>
