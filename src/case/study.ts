import manifest from '../../package.json' with { type: 'json' };
import { defineTask, type Compute } from '../core/compute.ts';
import { counted, listed } from '../core/wording.ts';
import { takesLabels } from '../studies/common/options.ts';
import type { Result } from '../studies/result.ts';
import { completeOptions, runStudy, studyNamed } from '../studies/run.ts';
import type { Study } from '../studies/study.ts';
import { isIdentical } from './compare.ts';
import { documentsOf, type Target } from './contents.ts';
import { withScratch } from './disk.ts';
import type { StoredText } from './format.ts';
import { readInputs, storeInputs } from './inputs.ts';
import type { OpenCase } from './open-case.ts';
import type { Runner } from './runner.ts';
import { readRun, sameRun, saveRun, type NewRun, type Run } from './runs.ts';
import { newestCase } from './store.ts';

interface Question {
  readonly study: string;
  readonly options: unknown;
}

/** The bundle's name holds a hash of all its code, so a result is never taken over from another program. */
const BUILD = import.meta.url.slice(import.meta.url.lastIndexOf('/') + 1);

/** Texts that a case keeps and no method can use. The checks still see them, in order to report them. */
const UNUSABLE: readonly [cause: string, applies: (text: StoredText, isAnonymous: boolean) => boolean][] = [
  ["with none of the writer's own words", ({ analysed }) => analysed.at[2] === 0],
  ['with no author', ({ role, author }, isAnonymous) => role === 'known' && author === '' && !isAnonymous],
];

async function resultOf(
  folder: string,
  study: Study,
  options: unknown,
  stored: readonly StoredText[],
  compute: Compute,
): Promise<Result> {
  let texts = stored.filter(({ role }) => study.inputs.some((input) => input.role === role));
  const warnings: string[] = [];
  const isAnonymous = study.isExploratory === true || takesLabels(study, options);
  for (const [cause, applies] of study.name === 'check' ? [] : UNUSABLE) {
    const names = texts.filter((text) => applies(text, isAnonymous)).map(({ name }) => name);
    if (names.length) warnings.push(`Left out ${counted(names.length, 'text')} ${cause}: ${listed(names)}.`);
    texts = texts.filter((text) => !applies(text, isAnonymous));
  }
  const documents = await documentsOf(folder, texts);
  const result = await runStudy.run({ study: study.name, options, documents }, compute);
  return { ...result, warnings: [...warnings, ...result.warnings] };
}

export const lookUp = defineTask(
  'case.lookup',
  async (request: Question & { folder: string; seal?: string }, compute) => {
    const { documents } = await newestCase(request.folder, request.seal);
    return resultOf(request.folder, studyNamed(request.study), request.options, documents, compute);
  },
);

/** A repeat that took the remembered model would agree with the first run, and prove nothing. */
function afresh(compute: Compute): Compute {
  const held = new Map<string, unknown>();
  return {
    ...compute,
    async remember<T>(key: string, make: () => Promise<T>): Promise<T> {
      if (!held.has(key)) held.set(key, await make());
      return held.get(key) as T;
    },
  };
}

/** Runs a study on the case's texts or, for a repeat, on those that the earlier run had. */
export const makeRun = defineTask(
  'case.run',
  async (
    request: { into: Target; seal?: string } & (Question | { repeat: number }),
    compute,
  ): Promise<NewRun> => {
    const { folder } = request.into;
    const started = new Date();
    const earlier = 'repeat' in request ? await readRun(folder, request.repeat) : undefined;
    const question = earlier ?? (request as Question);
    const study = studyNamed(question.study);
    const options = completeOptions(study, question.options);
    const texts = earlier
      ? await readInputs(folder, earlier.inputs)
      : (await newestCase(folder, request.seal)).documents;
    const roles = study.inputs.map(({ role }) => role);
    const inputs = earlier?.inputs ?? (await storeInputs(request.into, texts, roles));
    const same = earlier
      ? undefined
      : await sameRun(folder, { study: study.name, options, inputs, build: BUILD });
    // What is shown now must be just what is read back later.
    const json = JSON.stringify(
      same?.result ?? (await resultOf(folder, study, options, texts, earlier ? afresh(compute) : compute)),
    );
    const result = JSON.parse(json) as Result;
    return {
      study: study.name,
      started: started.toISOString(),
      seconds: (Date.now() - started.getTime()) / 1000,
      program: manifest.version,
      build: BUILD,
      takenFrom: same && (same.takenFrom ?? same.id),
      options,
      seed: typeof options.seed === 'number' ? options.seed : null,
      inputs,
      repeats: earlier && { id: earlier.id, identical: isIdentical(earlier.result, result) },
      result,
    };
  },
);

/** Runs a study and keeps it. */
export async function keepRun(
  open: OpenCase,
  wanted: Question | { repeat: number },
  run: Runner,
): Promise<Run> {
  const { sha256: seal } = await open.read();
  const { folder } = open;
  const made = await withScratch(folder, (scratch) =>
    run(makeRun, { ...wanted, seal, into: { folder, scratch } }),
  );
  // The case may have been renamed meanwhile.
  return saveRun(open.folder, made);
}

/**
 * A study's result on a case. It is kept as a run, and given only once it is. A draft is not kept, and a lookup only if
 * that is asked for and a report could describe it.
 */
export async function ask(
  open: OpenCase,
  { isDraft, isKept, ...asked }: Question & { isDraft?: boolean; isKept?: boolean },
  run: Runner,
): Promise<Result & { run?: number }> {
  const study = studyNamed(asked.study);
  const { habits: choices, spelling } = await open.read();
  const options = {
    ...(spelling && { spelling }),
    ...(asked.options as object),
    ...('choices' in study.options.shape && { choices }),
  };
  const question = { ...asked, options };
  if (isDraft || (study.isLookup && !(isKept && study.account)))
    return run(lookUp, { ...question, seal: (await open.read()).sha256, folder: open.folder });
  const { result, id } = await keepRun(open, question, run);
  return { ...result, run: id };
}
