import type { Added } from '../../src/case/addition.ts';
import type { ImportSettings } from '../../src/case/given-files.ts';
import type { Confirmation } from '../../src/case/intake.ts';
import type { Preview } from '../../src/case/proposal.ts';
import { counted, heldAlready } from '../../src/core/wording.ts';
import { api, json } from '../api/client.ts';
import { Job, type Start } from '../api/job.svelte.ts';
import { go } from '../shell/route.svelte.ts';
import { toast } from '../shell/toast.svelte.ts';
import { current } from './current.svelte.ts';
import { upload, type Chosen, type Finder } from './files.ts';

export type ProposedText = Preview['texts'][number] & { readonly leaveOut?: boolean };
export type Correction = Partial<Pick<ProposedText, 'role' | 'author' | 'leaveOut'>>;

const LONGEST_NAME = 60;
const transfers = api.transfers[':transfer'];

/** A new case is named after the first file or folder that it is given, which tells recent cases apart. */
function caseNameFor({ files = [], paths = [] }: Chosen): string | undefined {
  const first = files.at(0)?.path.split('/')[0] ?? paths.at(0)?.split(/[\\/]/).at(-1);
  const stem = first?.replace(/\.[a-z]\w{0,4}$/i, '').trim();
  return stem && stem.length <= LONGEST_NAME ? `Case of ${stem}` : undefined;
}

/** One import, from the drop to the click that confirms it. */
export class Intake {
  readonly reading = new Job<Preview>();
  readonly saving = new Job<Added>();
  settings = $state.raw<ImportSettings>({ role: 'known' });
  /** By the key of each text, so that they hold when the files are read in another way. */
  #corrections = $state.raw<Readonly<Partial<Record<string, Correction>>>>({});
  /** The preview's texts, with the user's corrections. */
  readonly texts: readonly ProposedText[] = $derived(
    (this.reading.output?.texts ?? []).map((text) => {
      const correction = this.#corrections[text.key];
      return correction ? { ...text, ...correction } : text;
    }),
  );
  readonly #closed = new AbortController();
  #transfer = '';
  #caseName?: string;

  constructor(find: Finder, settings: ImportSettings) {
    this.settings = settings;
    void this.reading.run(this.#send(find));
  }

  async #send(find: Finder): Start {
    const { signal } = this.#closed;
    const {
      files = [],
      paths = [],
      skipped = [],
    } = await find(signal, (now) => (this.reading.progress = now));
    this.#caseName = caseNameFor({ files, paths });
    this.#transfer = (await json(api.transfers.$post({ json: { paths: [...paths] } }))).transfer;
    const unsent = await upload(this.#transfer, files, signal, (done) => {
      this.reading.progress = { stage: 'Opening files', done, total: files.length };
    });
    this.settings = { ...this.settings, unsent: [...skipped, ...unsent] };
    signal.throwIfAborted();
    return this.#preview();
  }

  #preview(): Start {
    return transfers.preview.$post({ param: { transfer: this.#transfer }, json: this.settings });
  }

  /** Reads the files again. Corrections stay, but for those of the very thing that is now chosen for all. */
  adjust(settings: Partial<ImportSettings>): void {
    const overruled = settings.role ? 'role' : settings.layout ? 'author' : undefined;
    if (overruled) for (const correction of Object.values(this.#corrections)) delete correction?.[overruled];
    this.settings = { ...this.settings, ...settings };
    void this.reading.run(this.#preview());
  }

  correct(places: readonly number[], correction: Correction): void {
    const all = { ...this.#corrections };
    for (const { key } of places.map((place) => this.texts[place])) all[key] = { ...all[key], ...correction };
    this.#corrections = all;
  }

  async confirm(): Promise<void> {
    const proposed = this.reading.output;
    const corrections: Confirmation['corrections'] = this.texts.flatMap((text, place) => {
      const { role, author, leaveOut } = text;
      return text === proposed?.texts[place] ? [] : [{ texts: [place], role, author, leaveOut }];
    });
    const order = {
      settings: this.settings,
      digest: proposed?.digest,
      corrections,
      name: this.#caseName,
      folder: current.view?.folder,
    };
    const outcome = await this.saving.run(
      transfers.import.$post({ param: { transfer: this.#transfer }, json: order }),
    );
    await current.refresh();
    if (!outcome) return;
    toast.say(`Added ${counted(outcome.added, 'text')}.${heldAlready(outcome)}`);
    this.close();
    go('texts');
  }

  close(): void {
    this.#closed.abort();
    this.reading.cancel();
    this.saving.cancel();
    if (open === this) open = undefined;
    if (this.#transfer) void transfers.$delete({ param: { transfer: this.#transfer } });
  }
}

let open = $state.raw<Intake>();

export const intake = {
  get open(): Intake | undefined {
    return open;
  },
  start(find: Finder, settings: ImportSettings): void {
    if (open) toast.fail('Finish or cancel this import before you add more files.');
    else open = new Intake(find, settings);
  },
};
