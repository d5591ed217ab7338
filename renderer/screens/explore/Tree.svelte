<script lang="ts">
  import DraftScreen from './DraftScreen.svelte';
</script>

<DraftScreen
  study="tree"
  title="Cluster tree"
  lead="Which texts are most alike?"
  own={['linkage', 'shape', 'clusters']}
  charts={['dendrogram']}
  tables={['clusters']}
>
  {#snippet about()}
    The two most alike texts or clusters are joined, again and again. Only the joins mean anything, not which
    names stand side by side. A tree shows clusters even where there are none: see whether they hold under
    Consensus.
  {/snippet}
</DraftScreen>
