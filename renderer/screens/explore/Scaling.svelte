<script lang="ts">
  import DraftScreen from './DraftScreen.svelte';
</script>

<DraftScreen
  study="mds"
  title="Multidimensional scaling"
  lead="The distances, laid out on a page."
  own={['names']}
  charts={['map']}
>
  {#snippet about()}
    Multidimensional scaling (MDS) places the texts so that their distances on the page come close to those in
    style. The axes have no meaning of their own.
  {/snippet}
</DraftScreen>
