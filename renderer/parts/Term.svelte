<!-- @component Words that open their entry in the glossary. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { GLOSSARY, type TermName } from './glossary.ts';
  import Help from './Help.svelte';

  const { name, children }: { name: TermName; children?: Snippet } = $props();
</script>

<Help about={name} text={GLOSSARY[name]} {children} />
