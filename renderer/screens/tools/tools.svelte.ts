import type { OptionSchemas } from '../../../src/api/catalogue.ts';
import { optionsOf } from '../../api/catalogue.ts';
import { current } from '../../case/current.svelte.ts';
import { StudyRun } from '../../study/study-run.svelte.ts';
import type { Lack } from '../../study/texts.ts';

/** A study with its settings, which outlive its page. */
export class Tool {
  values = $state<Record<string, unknown>>({});
  readonly schemas: OptionSchemas;
  readonly run: StudyRun;

  constructor(study: string) {
    this.schemas = optionsOf(study);
    this.run = new StudyRun(study, () => this.values);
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

export const identification = new Tool('language');
export const identificationTest = new Tool('evaluate-language');
