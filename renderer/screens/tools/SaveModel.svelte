<!-- @component A button that trains something and hands over its file. -->
<script lang="ts">
  import { Job, startStudy, type Options } from '../../api/job.svelte.ts';
  import Icon from '../../parts/Icon.svelte';
  import JobStatus from '../../parts/JobStatus.svelte';
  import { saveAs } from '../../parts/save.ts';
  import { toast } from '../../shell/toast.svelte.ts';

  const { study, options, label }: { study: string; options: Options; label: string } = $props();
  const job = new Job();

  async function save(): Promise<void> {
    if (job.isRunning) return;
    const result = await job.run(startStudy(study, $state.snapshot(options)));
    if (!result?.files) return;
    saveAs(new Blob([result.files[0].text]), result.files[0].name);
    toast.say(result.headline);
  }
</script>

<button aria-disabled={job.isRunning} onclick={save}><Icon name="save" /> {label}</button>
<JobStatus {job} />
