<!-- @component Takes files that are dropped anywhere in the window, and shows the import that is under way. -->
<script lang="ts">
  import { current } from './current.svelte.ts';
  import { dropped } from './files.ts';
  import ImportDialog from './ImportDialog.svelte';
  import { intake } from './intake.svelte.ts';

  // Left to itself, a browser would show the file in place of the app.
  function allow(event: DragEvent): void {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  }

  function drop(event: DragEvent): void {
    if (event.defaultPrevented || !event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    intake.start(dropped(event.dataTransfer), { role: 'known' });
  }
</script>

<!-- The command line or another window may have changed the case while this one was in the background. -->
<svelte:window ondragover={allow} ondrop={drop} onfocus={() => current.refresh()} />

{#each intake.open ? [intake.open] : [] as open (open)}<ImportDialog intake={open} />{/each}
