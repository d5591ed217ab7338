<!-- @component Words typed for a study, which Enter runs. -->
<script lang="ts">
  import Field from '../../parts/Field.svelte';
  import type { StudyRun } from '../../study/study-run.svelte.ts';

  const { run, name, example }: { run: StudyRun; name: string; example: string } = $props();

  function runOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    if (!run.job.isRunning) void run.run();
  }
</script>

<Field label={run.schemas[name].title ?? name}>
  <textarea
    rows="2"
    dir="auto"
    placeholder="Such as: {example}"
    bind:value={() => String(run.values[name] ?? ''), (text) => (run.values[name] = text)}
    onkeydown={runOnEnter}></textarea>
</Field>

<style>
  textarea {
    resize: vertical;
  }
</style>
