<!-- @component A text's language. Without a correction, the identified one holds. -->
<script lang="ts">
  import { languageName } from '../../src/core/wording.ts';
  import { setup } from './setup.ts';

  interface Props {
    language?: string;
    identified?: string;
    onchange: (language?: string) => void;
  }
  const { language = '', identified, onchange }: Props = $props();
  const tags = $derived(
    [...new Set([...setup.languages, 'und', language])]
      .filter(Boolean)
      .sort((a, b) => languageName(a).localeCompare(languageName(b), 'en')),
  );
</script>

<select value={language} onchange={({ currentTarget }) => onchange(currentTarget.value || undefined)}>
  <option value="">As identified{identified ? `: ${languageName(identified)}` : ''}</option>
  {#each tags as tag (tag)}<option value={tag}>{languageName(tag)}</option>{/each}
</select>
