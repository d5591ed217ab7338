import { z } from 'zod';
import { defineTask } from '../core/compute.ts';
import { Problem } from '../core/problem.ts';
import { counted } from '../core/wording.ts';
import { quotationExclusions } from '../corpus/exclusions/quotations.ts';
import { readingNotes } from '../corpus/load.ts';
import { ownWords, type Extract, type Reading } from '../corpus/reading.ts';
import { runsOfSize } from '../math/lists.ts';
import { addTexts, type Added, type Addition } from './addition.ts';
import { draftFiles, moveIn, storeWords, type Target } from './contents.ts';
import { withScratch } from './disk.ts';
import { authorName } from './edits.ts';
import { MOST_TEXTS, role, storedText, type StoredText } from './format.ts';
import { forgetRead, type GivenFile, type ImportRequest } from './given-files.ts';
import { originalsOf } from './identity.ts';
import { correctionRemarks, settingRemarks, unreadRemarks } from './import-log.ts';
import { storeReconciliation } from './imports.ts';
import { withJournal } from './journal.ts';
import type { OpenCase } from './open-case.ts';
import { partsOf, propose } from './proposal.ts';
import { reconcile } from './reconciliation.ts';
import type { Runner } from './runner.ts';

/** The user's answer to a preview. */
export const confirmation = z.object({
  digest: z.string().optional(),
  /** Texts by their place in the preview, with what is to differ from it. */
  corrections: z
    .array(
      z.object({
        texts: z.array(z.int().min(0)),
        role: role.optional(),
        author: authorName.optional(),
        leaveOut: z.boolean().optional(),
      }),
    )
    .optional(),
});
export type Confirmation = z.infer<typeof confirmation>;

interface Import extends ImportRequest, Confirmation {
  readonly into: Target;
  readonly excludeQuotations: boolean;
}

/** A file costs as much to save as this many bytes more. */
const FILE_COST = 20_000;
const BATCH_COST = 4_000_000;
const newText = storedText.omit({ id: true });

export const draftExhibits = defineTask(
  'case.exhibits',
  ({ into, files }: { into: Target; files: Uint8Array[] }) => draftFiles(into, 'exhibits', files),
);

export function withoutQuotations(extract: Extract): Extract {
  const quotations = quotationExclusions(extract.original);
  if (quotations.length === 0) return extract;
  const exclusions = [...extract.exclusions, ...quotations];
  return { ...extract, exclusions, prose: ownWords(extract.original, exclusions, extract.setOff) };
}

/** With what was chosen for the user too, so that to read the file again gives the same parts. */
function exhibitOf(reading: Reading, { bytes, options }: GivenFile, sha256: string): StoredText['exhibit'] {
  const { path, format, encoding, chosenColumns: columns, heading } = reading;
  const isPlain = !options.encoding && !columns && !heading;
  const used = isPlain ? {} : { options: { encoding: options.encoding, columns, heading } };
  return { sha256, path, bytes: bytes.length, format, encoding, ...used };
}

/** Puts the files and their words into the case's folder. `case.json` does not name them yet. */
export const storeImport = defineTask('case.import', async (request: Import, compute): Promise<Addition> => {
  const { preview, entries, files, outcomes, layoutNotes } = await propose(request, compute);
  if (request.digest && request.digest !== preview.digest)
    throw new Problem('The files have changed since they were shown. Add them again.');
  const corrections = new Map(
    request.corrections?.flatMap((each) => each.texts.map((index) => [index, each])),
  );
  const kept = entries.flatMap((entry, index) => {
    const { role = entry.role, author = entry.author, leaveOut } = corrections.get(index) ?? {};
    return leaveOut ? [] : [{ proposed: entry, ...entry, role, author }];
  });
  if (kept.length === 0) {
    const causes = readingNotes(outcomes).slice(0, 20);
    throw new Problem(
      ['There is no text to add. Give a text file, or a folder of them.', ...causes].join('\n'),
    );
  }
  if (kept.length > MOST_TEXTS)
    throw new Problem(`A case holds at most ${counted(MOST_TEXTS, 'text')}. Add fewer files.`);

  const { into } = request;
  const readings = [...new Set(kept.map(({ reading }) => reading))];
  const fileOf = (reading: Reading): GivenFile => files.get(reading) as GivenFile;
  const batches = runsOfSize(
    readings.map((reading) => fileOf(reading).bytes),
    ({ length }) => length + FILE_COST,
    BATCH_COST,
  ).map((files) => ({ into, files }));
  const hashes = (await compute.map(draftExhibits, batches, 'Saving the originals')).flat();
  const extracts = kept.map(({ extract }) =>
    request.excludeQuotations ? withoutQuotations(extract) : extract,
  );
  const { analysed, originals } = await storeWords(
    into,
    extracts.map(({ prose }) => prose),
    extracts.map(({ original }) => original),
  );
  const written = await moveIn(into, 'exhibits', hashes);
  forgetRead();

  const exhibits = new Map(
    readings.map((reading, at) => [reading, exhibitOf(reading, fileOf(reading), hashes[at])]),
  );
  const parts = partsOf(readings);
  const added = new Date().toISOString();
  // Checked here, so that nothing is ever saved that could not be opened.
  const texts = kept.map(({ reading, extract, name, role, author, metadata }, at) =>
    newText.parse({
      name,
      role,
      author,
      metadata,
      added,
      exhibit: exhibits.get(reading),
      part: parts.get(extract),
      original: originals[at],
      exclusions: extracts[at].exclusions,
      ...(extract.setOff && { setOff: extract.setOff }),
      analysed: analysed[at],
    }),
  );
  const remarks = [
    ...settingRemarks(request.settings, kept),
    ...correctionRemarks(entries, kept),
    ...unreadRemarks(preview.skipped),
  ];
  const declined = entries
    .filter((_, index) => corrections.get(index)?.leaveOut)
    .map(({ extract }) => extract);
  const account = { ...reconcile(outcomes, new Set(declined)), warnings: layoutNotes };
  const record = await storeReconciliation(into, account, added);
  return { texts, written, record, remarks };
});

/** Adds files to a case, all or none. */
export async function importInto(
  open: OpenCase,
  request: ImportRequest & Confirmation,
  run: Runner,
): Promise<Added> {
  const { excludeQuotations } = await open.read();
  const { folder } = open;
  return withJournal(open, async (journal) => {
    const addition = await withScratch(folder, (scratch) =>
      run(storeImport, { ...request, excludeQuotations, into: { folder, scratch, journal } }),
    );
    const originals = await originalsOf(open.folder, (await open.read()).documents, addition.texts);
    let outcome: Added = { added: 0, held: 0 };
    await open.edit(addTexts(addition, originals, (found) => (outcome = found)));
    return outcome;
  });
}
