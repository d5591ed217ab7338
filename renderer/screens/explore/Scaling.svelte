<script lang="ts">
  import ResultChart from '../../results/ResultChart.svelte';
  import { openText } from '../../results/tables.ts';
  import DraftScreen from './DraftScreen.svelte';
</script>

<DraftScreen
  study="mds"
  title="Multidimensional scaling"
  lead="The distances, laid out on a page."
  own={['names']}
>
  {#snippet children(result)}
    <div class="card"><ResultChart {result} id="map" onrow={openText} /></div>
  {/snippet}
</DraftScreen>
