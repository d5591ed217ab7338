import type { CaseView } from '../../src/api/case-view.ts';
import type { Arrangement } from '../../src/case/edits.ts';
import type { VerifyChoices } from '../../src/case/format.ts';
import type { Reworking } from '../../src/case/rework.ts';
import type { Statement } from '../../src/case/statement.ts';
import type { Cell } from '../../src/core/cell.ts';
import { authorColour, authorsOf, type Authors } from '../../src/figures/authors.ts';
import { api, json } from '../api/client.ts';
import { Job } from '../api/job.svelte.ts';

let view = $state.raw<CaseView>();
// Apart, so that a change to the notes does not draw every chart again.
const texts = $derived(view?.texts);
const colours = $derived(view?.colours);
const authors = $derived(authorsOf(texts ?? [], colours));
const key = $derived(view?.key);
let turn: Promise<unknown> = Promise.resolve();

async function load(): Promise<void> {
  const held = view;
  const now = (await json(api.case.$get({ query: { held: held?.inputs } }))) ?? undefined;
  // The same list, so that nothing which depends on it is worked out again.
  view = now && now.inputs === held?.inputs ? { ...now, texts: held.texts, colours: held.colours } : now;
}

/** Changes reach the handler in the order in which they were made, and the view follows each. */
function inTurn<T>(change: () => Promise<T>): Promise<T> {
  const done = turn.then(change).finally(load);
  turn = done.catch(() => undefined);
  return done;
}

let underWay: { readonly change: string; readonly done: Promise<unknown> } | undefined;

/** A double click asks for one change twice, and the second time it would fail. */
function arrange(change: Arrangement): Promise<unknown> {
  const asked = JSON.stringify(change);
  if (underWay?.change === asked) return underWay.done;
  const done = inTurn(() => api.case.arrange.$post({ json: { folder: view?.folder, change } })).finally(
    () => {
      if (underWay?.done === done) underWay = undefined;
    },
  );
  underWay = { change: asked, done };
  return done;
}

const reworking = new Job<boolean>();

/** The open case. Every change is saved before its promise settles. */
export const current = {
  get view(): CaseView | undefined {
    return view;
  },
  /** Stands for the open case, and changes only with it. */
  get key(): string | undefined {
    return key;
  },
  get authors(): Authors {
    return authors;
  },
  colourOf: (author: Cell): string | undefined => authorColour(authors, author),
  /** The last change to the words of texts. */
  reworking,
  refresh: (): Promise<void> => inTurn(() => Promise.resolve()),
  open: (path: string): Promise<unknown> => inTurn(() => api.case.$put({ json: { path } })),
  openSample: (): Promise<unknown> => inTurn(() => api.sample.$post()),
  close: (): Promise<unknown> => inTurn(() => api.case.$delete()),
  rename: (name: string): Promise<unknown> =>
    inTurn(() => api.case.name.$put({ json: { folder: view?.folder, name } })),
  setNotes: (notes: string, base: string): Promise<unknown> =>
    inTurn(() => api.case.notes.$put({ json: { folder: view?.folder, notes, base } })),
  /** `latest` is asked when the turn comes, so that quick typing is saved in few writes. */
  setVerifyChoices(latest: () => VerifyChoices): Promise<unknown> {
    const folder = view?.folder;
    return inTurn(() => api.case.verify.$put({ json: { folder, choices: latest() } }));
  },
  setStatement(parts: Statement): Promise<unknown> {
    const folder = view?.folder;
    return inTurn(() => api.case.statement.$put({ json: { folder, parts } }));
  },
  arrange,
  rework: (change: Reworking): Promise<unknown> =>
    inTurn(() => reworking.run(api.case.rework.$post({ json: { folder: view?.folder, change } }))),
  /** Says what was undone or done again, if anything was left by its turn. */
  reverse: (direction: 'undo' | 'redo'): Promise<string | undefined> =>
    inTurn(async () => {
      const did = view?.[direction];
      if (did) await api.case.reverse.$post({ json: { folder: view?.folder, direction } });
      return did;
    }),
};

// A screen must not first say that no case is open. One that has gone missing is reported by the next request.
await load().catch(() => undefined);
