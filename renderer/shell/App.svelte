<script lang="ts">
  import Notice from '../parts/Notice.svelte';
  import { messageOf } from '../api/client.ts';
  import Imports from '../case/Imports.svelte';
  import { SCREENS } from '../screens/screens.ts';
  import LeftJobs from './LeftJobs.svelte';
  import { route } from './route.svelte.ts';
  import Sidebar from './Sidebar.svelte';
  import { theme } from './theme.svelte.ts';
  import ToastPlace from './ToastPlace.svelte';
  import { toast } from './toast.svelte.ts';

  const screen = $derived(SCREENS.find(({ id }) => id === route.screen) ?? SCREENS[0]);
  let main: HTMLElement;

  $effect(() => {
    document.documentElement.dataset.theme = theme.chosen;
  });
  $effect(() => {
    document.title = `${screen.label} – Publius`;
    // The keyboard goes on from the top of the new screen, not from the sidebar.
    main.focus();
  });
</script>

<svelte:window onunhandledrejection={({ reason }) => toast.fail(messageOf(reason))} />

<ToastPlace />
<div class="app">
  <Sidebar current={screen.id} />
  <main bind:this={main} tabindex="-1">
    {#key screen}
      <svelte:boundary>
        <screen.view />
        {#snippet failed(error, reset)}
          <div class="fault">
            <Notice kind="error">
              This screen could not be shown: {messageOf(error)}
              {#snippet action()}<button onclick={reset}>Try again</button>{/snippet}
            </Notice>
          </div>
        {/snippet}
      </svelte:boundary>
    {/key}
    <Imports />
    <LeftJobs />
  </main>
</div>

<style>
  .app {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    height: 100vh;
  }

  main {
    min-height: 0;
    outline: none;
  }

  .fault {
    padding: var(--space-5);
  }
</style>
