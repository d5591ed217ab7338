<script lang="ts">
  import Pages from '../../parts/Pages.svelte';
  import Changes from './Changes.svelte';
  import { changing, linking } from './hands.svelte.ts';
  import Link from './Link.svelte';

  const PAGES = [
    {
      id: 'link',
      group: 'Among texts',
      label: 'Who shares a writer',
      view: Link,
      isBusy: () => linking.job.isRunning,
    },
    {
      id: 'changes',
      group: 'In one text',
      label: 'Changes of hand',
      view: Changes,
      isBusy: () => changing.job.isRunning,
    },
  ];
</script>

<Pages screen="hands" pages={PAGES} />
