<script lang="ts">
  import DraftScreen from './DraftScreen.svelte';
</script>

<DraftScreen
  study="edges"
  title="Network"
  lead="Each text’s nearest neighbours, as lists for Gephi."
  own={['neighbours']}
  tables={['edges', 'nodes']}
>
  {#snippet about()}
    At each number of items, each text is linked to its nearest neighbours. An edge’s weight grows with how
    often and how closely two texts are linked. Gephi is a free program that draws such networks.
  {/snippet}
</DraftScreen>
