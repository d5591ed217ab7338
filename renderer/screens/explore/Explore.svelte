<script lang="ts">
  import Pages from '../../parts/Pages.svelte';
  import { PAGES } from './pages.ts';
</script>

{#if PAGES.length > 0}<Pages screen="explore" pages={PAGES} />{/if}
