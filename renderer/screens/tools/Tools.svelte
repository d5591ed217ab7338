<script lang="ts">
  import Pages from '../../parts/Pages.svelte';
  import { TOOLS } from './pages.ts';
</script>

<Pages screen="tools" pages={TOOLS} />
