<script lang="ts">
  import CaseButton from '../case/CaseButton.svelte';
  import Icon from '../parts/Icon.svelte';
  import { SCREENS } from '../screens/screens.ts';
  import mark from './mark.svg';
  import { href } from './route.svelte.ts';
  import { theme, THEMES } from './theme.svelte.ts';

  const { current }: { current: string } = $props();
  const THEME_LABELS = { system: 'Follow the system', light: 'Light', dark: 'Dark' };
</script>

<nav aria-label="Steps">
  <p class="name"><img src={mark} alt="" width="24" height="24" /> <span class="label">Publius</span></p>
  <ol>
    {#each SCREENS as { id, label, icon, isBusy } (id)}
      <li>
        <a href={href(id)} title={label} aria-current={id === current ? 'page' : undefined}>
          <Icon name={icon} />
          <span class="label">{label}</span>
          {#if isBusy?.()}<span class="busy" title="Working"></span>{/if}
        </a>
      </li>
    {/each}
  </ol>
  <CaseButton />
  <div class="themes" role="group" aria-label="Theme">
    {#each THEMES as name (name)}
      <button
        class="quiet"
        aria-pressed={theme.chosen === name}
        aria-label={THEME_LABELS[name]}
        title={THEME_LABELS[name]}
        onclick={() => (theme.chosen = name)}
      >
        <Icon {name} />
      </button>
    {/each}
  </div>
</nav>

<style>
  nav {
    display: flex;
    flex-direction: column;
    gap: var(--space-4);
    width: 11.25rem;
    padding: var(--space-4) var(--space-3) var(--space-3);
    overflow-y: auto;
    border-right: 1px solid var(--line);
    background: var(--sunken);
  }

  .name {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-1) 6px;
    font: 600 1.2rem var(--serif);
  }

  ol {
    display: grid;
    gap: 2px;
    margin: 0 0 auto;
    padding: 0;
    list-style: none;
  }

  a {
    display: flex;
    align-items: center;
    gap: 10px;
    padding: 7px 10px;
    border-radius: var(--radius);
    color: var(--muted);
    font-weight: 500;
    text-decoration: none;
  }

  a:hover {
    color: var(--ink);
  }

  a[aria-current],
  .themes button[aria-pressed='true'] {
    background: var(--surface);
    box-shadow: 0 0 0 1px var(--line);
    color: var(--accent);
  }

  .busy {
    width: 7px;
    height: 7px;
    margin-left: auto;
    border-radius: 50%;
    background: var(--accent);
  }

  .themes {
    display: grid;
    grid-auto-flow: column;
    gap: 2px;
  }

  .label {
    white-space: nowrap;
  }

  /* A narrow window needs the room for its tables. */
  @media (max-width: 1040px) {
    nav {
      gap: var(--space-2);
      width: 3.5rem;
      padding: var(--space-2);
      overflow-x: hidden;
    }

    a {
      position: relative;
    }

    .label {
      position: absolute;
      clip-path: inset(50%);
    }

    .busy {
      position: absolute;
      top: 3px;
      right: 3px;
    }

    .themes {
      grid-auto-flow: row;
    }
  }
</style>
