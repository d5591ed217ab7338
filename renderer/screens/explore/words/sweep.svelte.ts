import { readStudyFile, studyFileOf } from '../../../../src/core/study-file.ts';
import { spelled } from '../../../../src/core/wording.ts';
import { optionsOf } from '../../../api/catalogue.ts';
import type { Options } from '../../../api/job.svelte.ts';
import { current } from '../../../case/current.svelte.ts';
import { perCase } from '../../../case/per-case.svelte.ts';
import { save } from '../../../parts/save.ts';
import { StudyRun } from '../../../study/study-run.svelte.ts';
import { choices } from './runs.svelte.ts';

export const SCHEMAS = optionsOf('sweep');
/** Every default is written out, so that a saved study does not change with a later release. */
const USUAL = Object.fromEntries(Object.entries(SCHEMAS).map(([name, schema]) => [name, schema.default]));

class SweepSettings {
  values = $state<Record<string, unknown>>({});

  get options(): Options {
    const given = Object.entries(this.values).filter(([, value]) => value !== undefined);
    return { ...USUAL, ...Object.fromEntries(given), authors: choices.authors.option };
  }

  listOf(name: string): string[] {
    return [this.options[name]].flat().map(String);
  }

  save(): void {
    const content = studyFileOf(
      'sweep',
      { ...this.options, spelling: this.options.spelling ?? current.view?.spelling },
      { case: current.view?.folder },
    );
    save(new Blob([content], { type: 'application/json' }), 'sweep', 'json');
  }

  /** Takes a file's settings, for the texts of the open case. */
  async open(file: File): Promise<void> {
    const { authors, ...values } = readStudyFile(await file.text(), file.name, 'sweep').options;
    const { all } = choices.authors;
    const kept = [authors ?? all].flat().map((name) => spelled(name).toLowerCase());
    this.values = values;
    choices.authors.chosen = all.filter((name) => kept.includes(name.toLowerCase()));
  }
}

export const sweepSettings = perCase(() => new SweepSettings());
export const sweep = new StudyRun('sweep', () => sweepSettings.options);
