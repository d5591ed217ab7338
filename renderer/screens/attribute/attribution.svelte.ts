import { assumed } from '../../case/assumption.ts';
import { valuesPerCase } from '../../case/per-case.svelte.ts';
import { model } from '../../model/model.svelte.ts';
import { StudyRun } from '../../study/study-run.svelte.ts';

export const attribution = new StudyRun('attribute', () => ({ ...model.options, ...assumed() }));

export const TABS = ['Evidence', 'In the text', 'Candidates', 'Other methods'] as const;

/** Where the user was, for when they come back from another screen. */
export const place = valuesPerCase<{ document?: string; tab: (typeof TABS)[number] }>({ tab: 'Evidence' });
