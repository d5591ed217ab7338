import { dirname } from 'node:path';
import { Problem } from '../core/problem.ts';
import { move, saving } from './disk.ts';
import type { Case, LogEntry, StoredText, VerifyChoices } from './format.ts';
import { clearUnfinished } from './journal.ts';
import type { Signature, Statement } from './statement.ts';
import { caseFolderAt, candidates, changeCase, freeFolder, readCase, type Snapshot } from './store.ts';

/** What an edit may set, and an undo puts back. */
type Editable = Pick<
  Case,
  'documents' | 'excludeQuotations' | 'closedSet' | 'colours' | 'habits' | 'spelling'
>;

export interface Remark {
  readonly did: string;
  readonly texts?: readonly StoredText[];
}

export interface Change extends Partial<Editable & Pick<Case, 'nextId' | 'imports'>> {
  /** For the case's log and the Undo button, such as "Removed 2 texts". */
  readonly did: string;
  /** More lines for the log. */
  readonly remarks?: readonly Remark[];
}
/** Gives nothing where there is nothing to change. */
export type Edit = (content: Case) => Change | undefined;

interface Step extends Editable {
  readonly did: string;
}

const MOST_STEPS = 50;

/** The ids of the texts that came, went or changed, as in "1-70, 85". An edit keeps the objects of all others. */
function idsBetween(before: readonly StoredText[], after: readonly StoredText[]): string {
  const [old, now] = [new Set(before), new Set(after)];
  const touched = [...before.filter((text) => !now.has(text)), ...after.filter((text) => !old.has(text))];
  const spans: number[][] = [];
  for (const id of touched.map(({ id }) => Number(id)).sort((a, b) => a - b)) {
    const last = spans.at(-1);
    if (last && id <= last[1] + 1) last[1] = id;
    else spans.push([id, id]);
  }
  return spans.map(([from, to]) => (from === to ? from : `${from}-${to}`)).join(', ');
}

function logged(content: Case, { did, remarks = [], ...set }: Change & { name?: string }): Case {
  const at = new Date().toISOString();
  const entry = (did: string, texts?: string): LogEntry => ({ at, did, ...(texts && { texts }) });
  const entries = [
    entry(did, set.documents && idsBetween(content.documents, set.documents)),
    ...remarks.map(({ did, texts = [] }) => entry(did, idsBetween([], texts))),
  ];
  const [had, has] = [content.documents, set.documents].map((own) =>
    own?.some(({ role }) => role === 'questioned'),
  );
  return {
    ...content,
    ...set,
    ...(had && has === false && { hadQuestioned: true }),
    log: [...content.log, ...entries],
  };
}

const stepTo = (
  { documents, excludeQuotations, closedSet, colours, habits, spelling }: Case,
  did: string,
): Step => ({
  documents,
  excludeQuotations,
  closedSet,
  colours,
  habits,
  spelling,
  did,
});

/** A case that this process works on. Every method returns only once its change is on the disk. */
export class OpenCase {
  private steps: Record<'undo' | 'redo', Step[]> = { undo: [], redo: [] };
  private turn: Promise<unknown> = Promise.resolve();

  private constructor(
    private place: string,
    private held: Snapshot,
  ) {}

  static async at(path: string): Promise<OpenCase> {
    const folder = await caseFolderAt(path);
    const held = await readCase(folder);
    await clearUnfinished(folder);
    return new OpenCase(folder, held);
  }

  get folder(): string {
    return this.place;
  }

  /** What undo and redo would each take back or do again. */
  get reversible(): { undo?: string; redo?: string } {
    return { undo: this.steps.undo.at(-1)?.did, redo: this.steps.redo.at(-1)?.did };
  }

  /** The case as it is now, with whatever another process saved. */
  read(): Promise<Case> {
    return this.inTurn(async () => {
      this.hold(await readCase(this.place, this.held));
      return this.held.content;
    });
  }

  /** Says what it did, if anything. */
  edit(edit: Edit): Promise<string | undefined> {
    return this.inTurn(async () => {
      let back: Step | undefined;
      await this.save((content) => {
        const change = edit(content);
        back = change && stepTo(content, change.did);
        return change && logged(content, change);
      });
      if (back) this.steps = { undo: [...this.steps.undo, back].slice(-MOST_STEPS), redo: [] };
      return back?.did;
    });
  }

  reverse(direction: 'undo' | 'redo'): Promise<void> {
    return this.inTurn(async () => {
      const step = this.steps[direction].at(-1);
      if (!step) throw new Problem(`There is nothing to ${direction}.`);
      const left = this.held.content;
      const did = `${direction === 'undo' ? 'Undid' : 'Redid'}: ${step.did}`;
      await this.save((content) => (content === left ? logged(content, { ...step, did }) : undefined));
      if (this.steps[direction].pop() !== step)
        throw new Problem(
          `Another program has changed this case, and to ${direction} would lose its change.`,
        );
      this.steps[direction === 'undo' ? 'redo' : 'undo'].push(stepTo(left, step.did));
    });
  }

  /** `base` is what the writer started from. Notes that someone else saved meanwhile are kept as well. */
  setNotes(notes: string, base: string): Promise<void> {
    return this.inTurn(() =>
      this.save((content) => {
        if (content.notes === notes) return undefined;
        const isAlone = content.notes === base;
        const added = notes.startsWith(base) ? notes.slice(base.length).trim() : notes;
        return { ...content, notes: isAlone ? notes : `${content.notes}\n\n${added}` };
      }),
    );
  }

  /** Like the notes, they are no edit: each run records those that it was made with. */
  setVerifyChoices(verify: VerifyChoices): Promise<void> {
    return this.inTurn(() => this.save((content) => ({ ...content, verify })));
  }

  /** Sets the parts that are given. */
  setStatement(parts: Statement): Promise<void> {
    return this.inTurn(() =>
      this.save((content) => ({ ...content, statement: { ...content.statement, ...parts } })),
    );
  }

  setSignature(signature: Signature, did: string): Promise<void> {
    return this.inTurn(() => this.save((content) => logged({ ...content, signature }, { did })));
  }

  /** Renames the case, and its folder to match. */
  rename(name: string): Promise<void> {
    return this.inTurn(async () => {
      await this.save((content) =>
        content.name === name ? undefined : logged(content, { name, did: `Renamed the case to "${name}"` }),
      );
      const [wanted] = candidates(dirname(this.place), name);
      // Windows and macOS take names that differ only in capitals for one, and the folder would be in its own way.
      if (wanted.folder.toLowerCase() === this.place.toLowerCase()) return;
      const { folder } = await freeFolder(dirname(this.place), name);
      await saving(folder, () => move(this.place, folder));
      this.place = folder;
    });
  }

  private async save(change: (content: Case) => Case | undefined): Promise<void> {
    const { before, after } = await changeCase(this.place, this.held, change);
    this.hold(before);
    this.held = after;
  }

  /** Going back past another process's change would lose that change. */
  private hold(found: Snapshot): void {
    if (found !== this.held) this.steps = { undo: [], redo: [] };
    this.held = found;
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.turn.then(work);
    this.turn = done.catch(() => undefined);
    return done;
  }
}
