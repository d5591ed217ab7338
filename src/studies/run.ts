import { setImmediate } from 'node:timers/promises';
import type { z } from 'zod';
import { defineTask } from '../core/compute.ts';
import { PLAINLY, faultText } from '../core/invalid.ts';
import { Problem } from '../core/problem.ts';
import type { Document } from '../corpus/document.ts';
import { relabelled } from '../corpus/labels.ts';
import { kindsBehind } from '../validation/checks/caps.ts';
import { findingsOf, warningsFor } from '../validation/checks/findings.ts';
import { ocrMarks } from '../validation/checks/ocr.ts';
import { respelled, withWordsRespelled, type Spelling } from './common/spelling.ts';
import { resultOf, type Result } from './result.ts';
import { STUDIES } from './studies.ts';
import type { Study } from './study.ts';

export interface StudyRequest {
  readonly study: string;
  readonly documents: readonly Document[];
  readonly options: unknown;
}

export function studyNamed(name: string): Study {
  const study = STUDIES.find((candidate) => candidate.name === name);
  if (!study) throw new Problem(`There is no study "${name}".`);
  return study;
}

/** The options as given, checked and with every default filled in. */
export function completeOptions(study: Study, options: unknown): Record<string, unknown> {
  const parsed = study.options.safeParse(options, PLAINLY);
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.map((issue) => {
    const schema = study.options.shape[String(issue.path.at(0))] as z.ZodType | undefined;
    const own = issue.code === 'custom' ? (issue.params?.title as string | undefined) : undefined;
    return faultText(issue.message, own ?? schema?.meta()?.title);
  });
  throw new Problem(faults.join('\n'));
}

export const runStudy = defineTask('study', async (request: StudyRequest, compute): Promise<Result> => {
  const study = studyNamed(request.study);
  const given = request.documents.filter(({ role }) => study.inputs.some((input) => input.role === role));
  const complete = completeOptions(study, request.options);
  const spelling = study.readsAsSpelled ? undefined : (complete.spelling as Spelling | undefined);
  const options = withWordsRespelled(complete, spelling);
  const isTest = study.inputs.some(({ needsAuthors }) => needsAuthors);
  const { documents, isLabelled, warnings } = relabelled(
    respelled(given, spelling),
    'oneAgainstRest' in study.options.shape ? options : {},
    isTest,
  );
  // A text that is of use only with its author, and has none, takes no part.
  const used = (study.takingPart?.(documents, options) ?? documents).filter(({ role, author }) =>
    study.inputs.some((input) => input.role === role && (!input.needsAuthors || author !== '')),
  );
  const [findings, result] = await Promise.all([
    study.isLookup || study.isExploratory ? [] : findingsOf(used, compute, isLabelled),
    // The pause hands the checks to the other threads, which would idle while this one sorts the texts.
    setImmediate()
      .then(() => study.run(documents, options, compute))
      .then(resultOf),
  ]);
  const caps = result.tables.find(({ id }) => id === 'caps');
  const capping = caps && kindsBehind(caps.rows.map(({ cause }) => cause));
  return {
    ...result,
    warnings: [
      ...warnings,
      ...result.warnings,
      ...warningsFor(findings, capping),
      ...ocrMarks(used, findings),
    ],
  };
});
