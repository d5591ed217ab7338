import type { OptionSchemas } from '../../../src/api/catalogue.ts';
import { optionsOf } from '../../api/catalogue.ts';
import type { Options } from '../../api/job.svelte.ts';
import { current } from '../../case/current.svelte.ts';
import { StudyRun } from '../../study/study-run.svelte.ts';
import { census, type Lack } from '../../study/texts.ts';

/** A study with its settings, which outlive its page. */
export class Tool {
  values = $state<Record<string, unknown>>({});
  readonly schemas: OptionSchemas;
  readonly run: StudyRun;

  /** @param shared Settings that it has in common with other tools. */
  constructor(study: string, shared: Options = {}) {
    this.schemas = optionsOf(study);
    this.run = new StudyRun(study, () => ({ ...shared, ...this.values }));
  }
}

export function lackOfTexts(): Lack | undefined {
  if (current.view?.texts.length) return undefined;
  return {
    title: 'No texts yet',
    advice: 'Drop in some texts, or open the sample.',
    screen: { id: 'start', label: 'Go to Start' },
  };
}

export function lackOf(role: 'known' | 'questioned', advice: string): Lack | undefined {
  if (census()[role] > 0) return undefined;
  return (
    lackOfTexts() ?? { title: `No ${role} text yet`, advice, screen: { id: 'texts', label: 'Go to Texts' } }
  );
}

export const classes = $state<{ label: string; preset?: unknown; oneAgainstRest?: string }>({
  label: 'author',
  preset: 'topic',
});
export const classification = new Tool('classify', classes);
export const classificationTest = new Tool('evaluate', classes);

export const identification = new Tool('language');
export const identificationTest = new Tool('evaluate-language');

export const modelling = $state<{ values: Record<string, unknown> }>({ values: {} });
export const perplexity = new Tool('perplexity', modelling.values);
export const entropy = new Tool('entropy', modelling.values);
export const nextToken = new Tool('next', modelling.values);
export const sentence = new Tool('sentence', modelling.values);
export const generation = new Tool('generate', modelling.values);

export const summary = new Tool('summarise');
export const summaryTest = new Tool('evaluate-summaries');
