<!-- @component The frame of every screen: a title bar, an optional panel of settings, and the body. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    /** What the screen is for, in a sentence. */
    lead?: string;
    actions?: Snippet;
    settings?: Snippet;
    children: Snippet;
  }
  const { title, lead, actions, settings, children }: Props = $props();
  let body: HTMLElement;
</script>

<div class="screen">
  <header>
    <h1>{title}</h1>
    <p class="muted">{lead}</p>
    <div class="row">{@render actions?.()}</div>
  </header>
  {#if settings}
    <section class="settings stack" aria-label="Settings">
      <button class="skip" onclick={() => body.focus()}>Skip this panel</button>
      {@render settings()}
    </section>
  {/if}
  <div bind:this={body} class="body" tabindex="-1"><div class="stack">{@render children()}</div></div>
</div>

<style>
  .screen {
    display: grid;
    grid-template: auto minmax(0, 1fr) / auto minmax(0, 1fr);
    height: 100%;
  }

  header {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    align-items: center;
    gap: var(--space-1) var(--space-4);
    min-height: 60px;
    padding: var(--space-2) var(--space-5) var(--space-2) 20px;
    border-bottom: 1px solid var(--line);
    background: var(--surface);
  }

  h1 {
    white-space: nowrap;
  }

  header p {
    flex: 1 1 11rem;
  }

  .settings,
  .body {
    position: relative;
    overflow-y: auto;
  }

  .settings {
    width: clamp(17rem, 24vw, 22rem);
    padding: var(--space-4) 20px var(--space-5);
    border-right: 1px solid var(--line);
    background: var(--surface);
  }

  .body {
    grid-column: 2;
    padding: 20px var(--space-5) var(--space-6);
    container-type: inline-size;
    outline: none;
  }

  /* For the keyboard alone. */
  .skip {
    position: absolute;
    z-index: 1;
  }

  .skip:not(:focus) {
    clip-path: inset(50%);
  }

  .body > div {
    max-width: 90rem;
    margin: 0 auto;
  }

  @media (max-width: 1040px) {
    .settings {
      width: 15.5rem;
      padding-inline: var(--space-3);
    }

    .body {
      padding-inline: var(--space-2);
    }
  }
</style>
