import { randomUUID } from 'node:crypto';
import { textsAt } from '../case/contents.ts';
import { textsNamed } from '../case/edits.ts';
import type { Case, StoredText } from '../case/format.ts';
import type { OpenCase } from '../case/open-case.ts';
import type { Role } from '../corpus/document.ts';
import { isUncorrected, ocrMarkOf } from '../corpus/ocr/mark.ts';

export type TextLine = {
  readonly id: string;
  readonly name: string;
  readonly role: Role;
  readonly author: string;
  readonly words: number;
  /** How many of its passages are excluded. */
  readonly excluded: number;
  /** The mark of a text that OCR read. */
  readonly ocr?: string;
};

/** The open case as the window shows it. */
export interface CaseView extends Pick<Case, 'colours' | 'verify' | 'habits' | 'statement' | 'spelling'> {
  /** Stands for the case while the app runs, though a new name moves its folder. */
  readonly key: string;
  readonly folder: string;
  readonly name: string;
  readonly notes: string;
  readonly excludeQuotations: boolean;
  /** Absent until the analyst has said whether someone else could be the author. */
  readonly closedSet?: boolean;
  readonly undo?: string;
  readonly redo?: string;
  /** Changes whenever the texts do. */
  readonly inputs: string;
  readonly texts: readonly TextLine[];
  /** The time of each import that has a reconciliation. */
  readonly imports: readonly string[];
  /** The names of the texts' metadata. */
  readonly columns: readonly string[];
}

export type TextView = Omit<StoredText, 'original'> & {
  readonly original: string;
  readonly ocr?: { readonly isUncorrected: boolean; readonly hasImage: boolean };
};

/** What the window has been told of a case, which must hold when the case is renamed or opened again. */
export interface Identity {
  readonly key: string;
  last?: { readonly sha256: string; readonly inputs: string };
}

const tokens = new WeakMap<readonly StoredText[], string>();

/** The texts are left out where the page holds those of `heldInputs` already. */
export async function caseView(open: OpenCase, identity: Identity, heldInputs?: string): Promise<CaseView> {
  const {
    name,
    notes,
    excludeQuotations,
    closedSet,
    colours,
    verify,
    habits,
    statement,
    spelling,
    imports = [],
    documents,
    sha256,
  } = await open.read();
  const { key, last } = identity;
  const inputs = tokens.get(documents) ?? (last?.sha256 === sha256 ? last.inputs : randomUUID());
  tokens.set(documents, inputs);
  identity.last = { sha256, inputs };
  const texts = (inputs === heldInputs ? [] : documents).map(
    ({ id, name, role, author, analysed, exclusions, metadata }) => {
      return {
        id,
        name,
        role,
        author,
        words: analysed.words,
        excluded: exclusions.filter(({ active }) => active).length,
        ocr: ocrMarkOf({ metadata }),
      };
    },
  );
  const columns = [...new Set(documents.flatMap(({ metadata }) => Object.keys(metadata)))];
  return {
    key,
    folder: open.folder,
    name,
    notes,
    excludeQuotations,
    closedSet,
    colours,
    verify,
    habits,
    statement,
    spelling,
    ...open.reversible,
    inputs,
    texts,
    imports: imports.map(({ at }) => at),
    columns,
  };
}

export async function textView(open: OpenCase, id: string): Promise<TextView> {
  const [text] = textsNamed(await open.read(), [id]);
  const [original] = await textsAt(open.folder, [text.original]);
  // The exhibit of an attached scan is the mail.
  const ocr = {
    isUncorrected: isUncorrected(text),
    hasImage: ['pdf', 'picture'].includes(text.exhibit.format),
  };
  return { ...text, original, ...(ocrMarkOf(text) && { ocr }) };
}
