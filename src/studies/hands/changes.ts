import { z } from 'zod';
import { defineTask } from '../../core/compute.ts';
import { counted, listed } from '../../core/wording.ts';
import type { Prose } from '../../corpus/document.ts';
import { questionedTexts } from '../../corpus/selection.ts';
import { runsOfSize } from '../../math/lists.ts';
import { countWords } from '../../text/scanner.ts';
import { LEAST_PROSE, changesIn } from '../../validation/hands/changes.ts';
import { paragraphsIn } from '../../validation/hands/prose.ts';
import { shippedHands } from '../../validation/hands/shipped.ts';
import { chosenTexts, questionedOptions } from '../common/questioned.ts';
import { QUESTIONED, defineStudy } from '../study.ts';
import { changesAccount } from './changes-account.ts';
import {
  colouringOf,
  differencesTable,
  paragraphsTable,
  stretchesIn,
  stretchesTable,
  type Read,
} from './changes-tables.ts';

const BATCH_WORDS = 10_000;

const findChanges = defineTask(
  'hands.changes',
  async (texts: readonly Prose[]): Promise<Read['paragraphs'][]> => {
    const hands = await shippedHands();
    return texts.map((text) => {
      const paragraphs = paragraphsIn(text);
      return changesIn(paragraphs, text.language, hands).map((change, at) => ({
        ...paragraphs[at],
        ...change,
      }));
    });
  },
);

const isTooShort = ({ paragraphs }: Read): boolean =>
  paragraphs.filter(({ prose }) => prose).length < 2 ||
  countWords(paragraphs.map(({ prose }) => prose).join(' ')) < LEAST_PROSE;

function headlineOf(all: readonly Read[]): string {
  const read = all.filter((own) => !isTooShort(own));
  const changed = read.filter(({ paragraphs }) => paragraphs.some(({ isClaimed }) => isClaimed));
  if (read.length === 0)
    return 'There is too little prose, or too few paragraphs, to say whether the hand changes.';
  const which = read.length === 1 ? read[0].text.name : `any of ${counted(read.length, 'text')}`;
  if (changed.length === 0)
    return `No change of hand is found in ${which}. That does not show that there is none.`;
  if (changed.length > 1)
    return `The hand seems to change in ${changed.length} of ${counted(read.length, 'text')}: ${listed(changed.map(({ text }) => text.name))}.`;
  const places = changed[0].paragraphs.flatMap(({ isClaimed }, at) => (isClaimed ? String(at + 1) : []));
  return `In ${changed[0].text.name}, the hand seems to change at or next to ${places.length > 1 ? 'paragraphs' : 'paragraph'} ${listed(places, 5)}.`;
}

export const changes = defineStudy({
  name: 'changes',
  title: 'Changes of hand',
  help: 'Say where the writer changes inside a text. No candidates are needed.',
  inputs: [QUESTIONED],
  options: z.strictObject({ texts: questionedOptions.texts }),
  tasks: [findChanges],
  isExploratory: true,
  account: changesAccount,
  async run(documents, options, compute) {
    const texts = chosenTexts(questionedTexts(documents), options.texts);
    const found = (
      await compute.map(
        findChanges,
        runsOfSize(texts, ({ words }) => words, BATCH_WORDS),
        'Reading paragraphs',
      )
    ).flat();
    const all = texts.map((text, at): Read => ({
      text,
      paragraphs: found[at],
      stretches: stretchesIn(found[at]),
    }));
    const short = all.filter(isTooShort).map(({ text }) => text.name);
    const changed = all.filter(({ stretches }) => stretches.length > 1);
    return {
      headline: headlineOf(all),
      summary: { texts: texts.length, read: texts.length - short.length, changed: changed.length },
      tables: [paragraphsTable(all, isTooShort), stretchesTable(changed), differencesTable(changed)],
      colourings: changed.map(colouringOf),
      warnings: [
        short.length > 0 &&
          `No change can be claimed in ${listed(short)}: it takes two paragraphs of prose, and ${LEAST_PROSE} words in all.`,
      ],
    };
  },
});
