<!-- @component Stands where there is nothing to show yet, and says what to do. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';
  import type { IconName } from './icons.ts';

  interface Props {
    icon: IconName;
    title: string;
    actions?: Snippet;
    children: Snippet;
  }
  const { icon, title, actions, children }: Props = $props();
</script>

<div class="empty">
  <span class="icon"><Icon name={icon} size={26} /></span>
  <h2>{title}</h2>
  <p class="muted">{@render children()}</p>
  <div class="row">{@render actions?.()}</div>
</div>

<style>
  .empty {
    display: grid;
    justify-items: center;
    gap: var(--space-3);
    max-width: 30rem;
    margin: 12vh auto var(--space-6);
    text-align: center;
  }

  .icon {
    display: grid;
    place-items: center;
    width: 56px;
    height: 56px;
    border-radius: 50%;
    background: var(--accent-soft);
    color: var(--accent);
  }

  h2 {
    font: 600 1.25rem var(--serif);
  }
</style>
