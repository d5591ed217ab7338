import type { Options } from '../../api/job.svelte.ts';
import { valuesPerCase } from '../../case/per-case.svelte.ts';
import { StudyRun } from '../../study/study-run.svelte.ts';

export const identification = new StudyRun('language');
export const identificationTest = new StudyRun('evaluate-language');

export const classes = valuesPerCase<{ label: string; preset?: unknown; oneAgainstRest?: string }>({
  label: 'author',
  preset: 'topic',
});
// A saved classifier brings its own classes, whatever those of the known texts are.
export const classification: StudyRun = new StudyRun('classify', () =>
  classification.values.classifier ? {} : classes,
);
export const FOLDS = 10;
// Without folds, a sender's name beside one questioned mail would make that mail the whole test.
export const classificationTest = new StudyRun('evaluate', () => classes, { folds: FOLDS });

export const modelling = valuesPerCase<{ values: Record<string, unknown> }>({ values: {} });
const models = (): Options => modelling.values;
export const perplexity = new StudyRun('perplexity', models);
export const entropy = new StudyRun('entropy', models);
export const nextToken = new StudyRun('next', models);
export const sentence = new StudyRun('sentence', models);
export const generation = new StudyRun('generate', models);

export const extent = valuesPerCase({ amount: 5, unit: 'sentences' });
export const summary = new StudyRun('summarise', () => ({ [extent.unit]: extent.amount }));
export const summaryTest = new StudyRun('evaluate-summaries');
