import { z } from 'zod';
import { Problem } from '../../core/problem.ts';
import { counted } from '../../core/wording.ts';
import { compareContents, hasSender, type Document } from '../../corpus/document.ts';
import { questionedTexts, withRole } from '../../corpus/selection.ts';
import { groupBy } from '../../math/lists.ts';
import { writerOf } from '../../representation/writers.ts';
import { itemsOf, pileOf, type Pile } from '../../validation/hands/pile.ts';
import { QUESTIONED, type Input } from '../study.ts';

export const PILE_INPUTS: readonly Input[] = [
  { ...QUESTIONED, help: 'the texts whose writers are not known' },
  {
    flag: 'reference',
    role: 'reference',
    help: 'texts of the same kind by other people, which show what is usual and test the method',
    optional: true,
  },
];

export const pileOptions = z.strictObject({
  by: z.enum(['auto', 'text', 'sender']).default('auto').meta({
    title: 'Compare',
    description:
      'Each text by itself, or all the texts of each sender as one. By default, messages from chats and mailboxes are pooled by sender.',
  }),
});
export type PileOptions = z.infer<typeof pileOptions>;

/** The work grows with the cube of their number. */
const MOST_ITEMS = 500;

export function pileIn(documents: readonly Document[], { by }: PileOptions): Pile {
  const texts = questionedTexts(documents);
  const isPooled = (text: Document): boolean =>
    by === 'auto' ? hasSender(text) : by === 'sender' && text.author !== '';
  const pooled = itemsOf(texts, isPooled);
  // One account's messages raise the question whether one person wrote them all.
  const items = by === 'auto' && pooled.length === 1 ? itemsOf(texts, () => false) : pooled;
  if (items.length < 2)
    throw new Problem(
      'Linking needs two questioned texts or more, or two senders. For one text, look for changes of hand.',
      'publius changes',
    );
  if (items.length > MOST_ITEMS)
    throw new Problem(
      `There are ${counted(items.length, 'text or account', 'texts or accounts')}, and at most ${MOST_ITEMS} can be linked at once. Leave some out, or pool them by sender.`,
      '--by sender',
    );
  const hashes = new Set(texts.map(({ hash }) => hash));
  const senders = new Set(items.flatMap(({ name, isAccount }) => (isAccount ? name : [])));
  const others = withRole(documents, 'reference').filter(
    ({ hash, author }) => !hashes.has(hash) && !senders.has(author),
  );
  const reference = [...groupBy(others, ({ author, id }) => author || id)].map(([name, own]) =>
    writerOf(name, own, 1),
  );
  return pileOf(
    items,
    reference.sort((a, b) => compareContents(a.texts[0], b.texts[0])),
  );
}
