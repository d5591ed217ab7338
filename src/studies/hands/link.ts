import { counted, listed } from '../../core/wording.ts';
import { withRole } from '../../corpus/selection.ts';
import { groupBy } from '../../math/lists.ts';
import { CEILING, linkingOf, type Obstacle } from '../../validation/hands/linking.ts';
import { LEAST_CONTEXT } from '../../validation/hands/links.ts';
import { LEAST_WORDS } from '../../validation/hands/pile.ts';
import { shippedHands } from '../../validation/hands/shipped.ts';
import { defineStudy } from '../study.ts';
import { linkAccount } from './link-account.ts';
import {
  copiesTable,
  groupsTable,
  isWithin,
  matrixTable,
  pairsTable,
  textsTable,
  validationTable,
  type Linked,
} from './link-tables.ts';
import { PILE_INPUTS, pileIn, pileOptions } from './pile.ts';

const ADVICE: Record<Obstacle, string> = {
  'a copy': 'A copy of another text shows nothing of its writer’s style',
  'too little text': `A text needs ${LEAST_WORDS} words of its own to be compared`,
  'too few texts of its kind': `A text is compared only with those of its language and kind, and it takes ${LEAST_CONTEXT} of them to show what is usual there. Add reference texts of the same kind by other people`,
};

function headlineOf(linked: Linked): string {
  const { items, groups, obstacles, links } = linked;
  const noun = items.every(({ isAccount }) => isAccount) ? 'account' : 'text';
  const compared = items.length - obstacles.size;
  if (compared === 0)
    return `There is too little to say which of the ${counted(items.length, noun)} share a writer.`;
  const joined = groups.filter(({ length }) => length > 1);
  const which = `${counted(compared, noun)}${obstacles.size ? ' that could be compared' : ''}`;
  if (joined.length === 0)
    return `No two of the ${which} are linked. That does not show that each has another writer.`;
  const alone = compared - joined.flat().length;
  const inner = links.filter((link) => isWithin(linked, link));
  const firm = inner.filter(({ log }) => log > CEILING).length;
  return `The ${which} are best read as by ${counted(joined.length + alone, 'hand')}: ${counted(joined.length, 'group')}${alone ? `, and ${alone} linked to no other` : ''}. Of ${counted(inner.length, 'link')} within groups, ${firm ? counted(firm, 'has', 'have') : 'none has'} more than weak support.`;
}

export const link = defineStudy({
  name: 'link',
  title: 'Link',
  help: 'Say which anonymous texts share a writer, and how strong the evidence for each pair is.',
  inputs: PILE_INPUTS,
  options: pileOptions,
  isExploratory: true,
  account: linkAccount,
  async run(documents, options) {
    const pile = pileIn(documents, options);
    const linking = linkingOf(pile, await shippedHands());
    const { items, kinds, copyings } = pile;
    const { groups, obstacles, trials, isCapped } = linking;
    const linked = {
      ...pile,
      ...linking,
      groupOf: new Map(groups.flatMap((own, at) => own.map((item) => [item, at + 1]))),
    };
    const comparable = kinds.filter((kind) => !obstacles.has(kind.items[0]));
    const referenceAuthors = comparable.reduce((count, { reference }) => count + reference.length, 0);
    return {
      headline: headlineOf(linked),
      summary: {
        texts: items.length,
        accounts: items.filter(({ isAccount }) => isAccount).length,
        compared: items.length - obstacles.size,
        hands: groups.length - obstacles.size,
        kinds: comparable.length,
        referenceAuthors,
        bound: isCapped ? 10 : 100,
      },
      tables: [
        textsTable(linked, withRole(documents, 'questioned')),
        groupsTable(linked),
        matrixTable(linked),
        pairsTable(linked),
        copiesTable(pile),
        validationTable(linking),
      ],
      warnings: [
        ...[...groupBy(obstacles, ([, why]) => why)].map(
          ([why, own]) => `Nothing is said of ${listed(own.map(([at]) => items[at].name))}. ${ADVICE[why]}.`,
        ),
        comparable.length > 1 &&
          `The texts are of ${comparable.length} languages or kinds, which were each compared by themselves. One person may have written texts of more than one.`,
        copyings.some(({ isCopy }) => !isCopy) &&
          'Some texts share passages word for word. Those were left out, and are listed as copies and quotations.',
        isCapped &&
          'Too many pairs of different reference authors got a high ratio, so no ratio here exceeds 10.',
        withRole(documents, 'reference').length > 0 &&
          referenceAuthors === 0 &&
          comparable.length > 0 &&
          'No reference author was used: their texts are too short, or of another language or kind than the questioned ones.',
        referenceAuthors > 0 &&
          trials.length === 0 &&
          'The reference authors are too few, or have too little text, to test the method on this case.',
      ],
    };
  },
});
