<!-- @component One text: its words, its exclusions and the file that it came from. -->
<script lang="ts">
  import type { CaseView, TextView } from '../../../src/api/case-view.ts';
  import { counted } from '../../../src/core/wording.ts';
  import type { Exclusion } from '../../../src/corpus/reading.ts';
  import { api, json, messageOf } from '../../api/client.ts';
  import { current } from '../../case/current.svelte.ts';
  import EncodingSelect from '../../case/EncodingSelect.svelte';
  import LanguageSelect from '../../case/LanguageSelect.svelte';
  import { ROLES, shownTime } from '../../case/setup.ts';
  import Field from '../../parts/Field.svelte';
  import Icon from '../../parts/Icon.svelte';
  import Notice from '../../parts/Notice.svelte';
  import { saveAs } from '../../parts/save.ts';
  import Term from '../../parts/Term.svelte';
  import { go, href, route } from '../../shell/route.svelte.ts';
  import MoveDialog from './MoveDialog.svelte';
  import Original from './Original.svelte';
  import ScanCorrection from './ScanCorrection.svelte';

  const { id, view }: { id: string; view: CaseView } = $props();
  const STEP = 100;
  /** These name their own encoding, though not always the right one. */
  const MAIL = ['eml', 'mbox', 'msg', 'pst'];
  const inputs = $derived(view.inputs);
  const line = $derived(view.texts.find((text) => text.id === id));
  let text = $state.raw<TextView>();
  let failure = $state('');
  let isMoving = $state(false);
  let listedExclusions = $state(STEP);
  let attempts = $state(0);
  let original = $state<ReturnType<typeof Original>>();
  const exclusions = $derived(text?.exclusions.toSorted((a, b) => a.start - b.start) ?? []);
  const capitalised = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);

  $effect(() => {
    const wanted = inputs;
    json(api.case.texts[':id'].$get({ param: { id } })).then(
      (loaded) => wanted === inputs && ([text, failure] = [loaded as TextView, '']),
      (error) => wanted === inputs && ([text, failure] = [undefined, messageOf(error)]),
    );
  });

  // `#/texts/<id>/<start>/<end>` names a passage of the text as it is analysed.
  $effect(() => {
    const [start, end] = route.path.slice(1).map(Number);
    const shown = original;
    if (shown && end >= start)
      void json(api.case.texts[':id'].place.$post({ param: { id }, json: { start, end } })).then((span) =>
        shown.select(span),
      );
  });

  async function switchExclusion(exclusion: Exclusion, input: HTMLInputElement): Promise<void> {
    const isDone = await current.rework({
      kind: 'exclude',
      id,
      exclusion: { ...exclusion, active: input.checked },
    });
    if (!isDone) input.checked = exclusion.active;
  }

  async function setEncoding(encoding: string): Promise<void> {
    if (!(await current.rework({ kind: 'encoding', id, encoding }))) attempts++;
  }

  async function saveExhibit(path: string): Promise<void> {
    const response = await api.case.texts[':id'].exhibit.$get({ param: { id } });
    saveAs(await response.blob(), path.slice(path.lastIndexOf('/') + 1));
  }

  async function remove(): Promise<void> {
    const ids = [id];
    go('texts');
    await current.arrange({ kind: 'remove', ids });
  }
</script>

<div class="row">
  <a class="button" href={href('texts')}><Icon name="back" /> All texts</a>
  {#if line}
    <h2><bdi>{line.name}</bdi></h2>
    <span class="badge accent">{ROLES[line.role]}</span>
    {#if line.ocr}<span class="badge">{line.ocr}</span>{/if}
    {#if line.author}<bdi>{line.author}</bdi>{/if}
    <span class="muted about">{counted(line.words, 'word')} analysed</span>
    <button onclick={() => (isMoving = true)}>Move…</button>
    <button class="danger" onclick={remove}><Icon name="remove" /> Remove</button>
  {/if}
</div>
{#if failure}<Notice kind="error">{failure}</Notice>{/if}
{#if text}
  {const { exhibit, added, metadata, original: words } = $derived(text)}
  {#if text.ocr}<ScanCorrection {text} />{/if}
  <div class="page">
    <Original bind:this={original} {text} />
    <div class="stack">
      <section class="card stack" aria-label="Exclusions">
        <h3><Term name="Exclusion">Exclusions</Term></h3>
        {#each exclusions.slice(0, listedExclusions) as exclusion (`${exclusion.start} ${exclusion.end} ${exclusion.reason}`)}
          {const { start, end, reason, active } = $derived(exclusion)}
          <div class="exclusion">
            <label class="choice">
              <input
                type="checkbox"
                role="switch"
                checked={active}
                onchange={({ currentTarget }) => switchExclusion(exclusion, currentTarget)}
              />
              {capitalised(reason)}
            </label>
            <button
              class="plain small muted"
              title="Show in the text"
              onclick={() => original?.reveal(start)}
            >
              “{words.slice(start, Math.min(end, start + 80)).trim()}”
            </button>
          </div>
        {:else}
          <p class="muted">None. The whole text is analysed.</p>
        {/each}
        {#if exclusions.length > listedExclusions}
          <button onclick={() => (listedExclusions += STEP)}>Show more of {exclusions.length}</button>
        {/if}
      </section>
      <section class="card stack" aria-label="Exhibit">
        <h3><Term name="Exhibit">Exhibit</Term></h3>
        {#if exhibit.encoding || MAIL.includes(exhibit.format)}
          {#key attempts}
            <Field label="Encoding">
              <EncodingSelect
                encoding={exhibit.encoding}
                automatic={exhibit.encoding ? undefined : 'As the mail says'}
                onchange={setEncoding}
              />
            </Field>
          {/key}
          <p class="small muted">If letters look wrong, try another. Exclusions are then found anew.</p>
        {/if}
        <Field label="Language">
          <LanguageSelect
            language={text.language}
            identified={text.analysed.language}
            onchange={(language) => current.arrange({ kind: 'language', ids: [id], language })}
          />
        </Field>
        <dl class="small">
          <dt>File</dt>
          <dd>{exhibit.path}</dd>
          <dt>Format</dt>
          <dd>{exhibit.format}, {counted(exhibit.bytes, 'byte')}</dd>
          <dt>Added</dt>
          <dd>{shownTime(added)}</dd>
          <dt>SHA-256</dt>
          <dd><code>{exhibit.sha256}</code></dd>
          {#each Object.entries(metadata) as [key, value] (key)}
            <dt>{capitalised(key)}</dt>
            <dd>{value}</dd>
          {/each}
        </dl>
        <button onclick={() => saveExhibit(exhibit.path)}><Icon name="save" /> Save the original</button>
      </section>
    </div>
  </div>
{/if}
{#if isMoving && line}<MoveDialog texts={[line]} onclose={() => (isMoving = false)} />{/if}

<style>
  h2 {
    min-width: 0;
    overflow-wrap: anywhere;
    margin-left: var(--space-2);
  }

  .about {
    flex: 1;
  }

  .page {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 19rem;
    align-items: start;
    gap: var(--space-4);
  }

  @container (max-width: 44rem) {
    .page {
      grid-template-columns: minmax(0, 1fr);
    }
  }

  section {
    gap: var(--space-2);
  }

  section:first-child {
    max-height: 20rem;
    overflow-y: auto;
  }

  .exclusion button.plain {
    display: block;
    width: 100%;
    overflow: hidden;
    color: var(--muted);
    font-size: var(--text-small);
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  dl {
    display: grid;
    grid-template-columns: fit-content(40%) minmax(0, 1fr);
    gap: 2px var(--space-3);
    overflow-wrap: anywhere;
  }

  dt {
    color: var(--muted);
  }
</style>
