import { expect, test } from 'vitest';
import { ask } from '../../src/case/study.ts';
import { reportOptions } from '../../src/report/content/options.ts';
import { makeReport } from '../../src/report/make.ts';
import { filledCase, run } from '../case/cases.ts';
import { joined, pageOf, pdfText } from '../report/reading.ts';

test('every study of words has its place in a report', async () => {
  const open = await filledCase();
  const studies = {
    rates: { words: ['upon'] },
    markers: { top: 5 },
    zeta: {},
    vocabulary: {},
    'mosteller-wallace': {},
    'sparse-svm': { folds: 2, mostWords: 2 },
    rolling: { method: 'delta' },
    sweep: { features: ['lexical.words'], methods: ['delta'], top: [20, 50], folds: 2 },
  };
  const wanted = ['Mosteller, F. and Wallace', 'Fung, G. (2003)', 'Rolling stylometry'];
  for (const [study, options] of Object.entries(studies))
    wanted.push((await ask(open, { study, options }, run)).headline);
  const report = async (format) =>
    (await run(makeReport, { ...reportOptions.parse({}), folder: open.folder, format })).bytes;
  for (const text of [pageOf(await report('html')).text, await pdfText(await report('pdf'))]) {
    for (const words of wanted) expect(joined(text)).toContain(joined(words));
    expect(text).not.toMatch(/NaN|undefined/);
  }
}, 240_000);
