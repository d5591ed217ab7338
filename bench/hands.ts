import { serial } from '../src/core/compute.ts';
import { percent } from '../src/core/wording.ts';
import type { Role } from '../src/corpus/document.ts';
import { documentOf, type Document, type Row } from '../src/library.ts';
import { range } from '../src/math/lists.ts';
import { seeded } from '../src/math/random.ts';
import { mean } from '../src/math/statistics.ts';
import { runStudy } from '../src/studies/run.ts';
import { EVERYDAY } from './fit/hand-cases.ts';
import { groupFigures, type GroupedPile } from './fit/links.ts';
import { seamFigures, type JudgedSplice } from './fit/seams.ts';
import { shelves, type Shelf } from './passages.ts';
import {
  drawMixed,
  drawPile,
  drawSplice,
  insertion,
  pan17Piles,
  pick,
  styleChangeSplices,
  type Pile,
  type Splice,
} from './piles.ts';
import type { Suite } from './suite.ts';

// The studies as users run them, on fresh draws. The shipped model has seen these corpora: `fit-hands` leaves them out.

const documentsOf = (texts: readonly string[], role: Role): Document[] =>
  texts.map((text, at) => documentOf({ name: `${role} ${at}`, text, role }));

async function rowsOf(study: string, documents: readonly Document[]): Promise<readonly Row[]> {
  return (await runStudy.run({ study, documents, options: {} }, serial)).tables[0].rows;
}

export async function grouped(piles: readonly Pile[]): Promise<GroupedPile[]> {
  const all = [];
  for (const pile of piles) {
    const rows = await rowsOf('link', [
      ...documentsOf(pile.texts, 'questioned'),
      ...documentsOf(pile.reference, 'reference'),
    ]);
    all.push({ ...pile, groups: rows.map(({ group }) => Number(group)) });
  }
  return all;
}

export async function judged(splices: readonly Splice[]): Promise<JudgedSplice[]> {
  const all = [];
  for (const splice of splices) {
    const rows = await rowsOf('changes', documentsOf([splice.texts.join('\n\n')], 'questioned'));
    all.push({
      ...splice,
      probabilities: rows.map(({ probability }) => Number(probability)),
      claims: rows.map(({ verdict }) => verdict === 'change'),
    });
  }
  return all;
}

const everyday = (): Shelf[] => shelves().filter(({ name }) => EVERYDAY.includes(name));
const each = (authors: number, texts: number): { sizes: number[]; words: number } => ({
  sizes: range(authors).map(() => texts),
  words: 250,
});

async function linkedShare(piles: readonly Pile[]): Promise<string> {
  const shares = (await grouped(piles)).flatMap(({ groups }) =>
    groups.flatMap((own, at) => groups.slice(0, at).map((other) => Number(own === other))),
  );
  return percent(mean(shares));
}

const FORMS: Readonly<Record<string, (text: string) => string>> = {
  'as written': (text) => text,
  'in capitals': (text) => text.toUpperCase(),
  'in small letters': (text) => text.toLowerCase(),
  'as a transcript': (text) => text.toLowerCase().replace(/\p{P}/gu, ''),
};

export const links: Suite = {
  name: 'link',
  async *run() {
    const [all, random] = [everyday(), seeded(101)];
    const drawn = all.flatMap((shelf) =>
      range(12).flatMap(() => [
        drawPile(shelf, 'strangers', each(20, 1), random),
        drawPile(shelf, 'five', each(5, 4), random),
      ]),
    );
    yield* groupFigures(await grouped([...pan17Piles(), ...drawn]));
    const english = all.filter(({ language }) => language === 'en');
    const mixed = english.flatMap((shelf, at) =>
      english.slice(0, at).flatMap((other) => range(3).map(() => drawMixed([shelf, other], 10, 250, random))),
    );
    const beside = (authors: number, texts: number): Pile[] =>
      english.flatMap((shelf) =>
        range(16).map(() => drawPile(shelf, '', each(authors, texts), random, { shelf, authors: 20 })),
      );
    for (const [what, piles] of [
      ['10 strangers of each of two kinds', mixed],
      ['2 strangers, with 20 reference authors', beside(2, 1)],
      ['2 texts by one person, with 20 reference authors', beside(1, 2)],
      ['6 texts by one person, with 20 reference authors', beside(1, 6)],
      [
        '6 texts by one person, alone',
        english.flatMap((shelf) => range(4).map(() => drawPile(shelf, '', each(1, 6), random))),
      ],
    ] as const) {
      yield { what: `${what}, pairs linked`, measured: await linkedShare(piles) };
    }
    const large = english.map((shelf) => drawPile(shelf, 'large', each(40, 4), random));
    yield* groupFigures(await grouped(large));
    const dozens = english.flatMap((shelf) => range(6).map(() => drawPile(shelf, '', each(12, 1), random)));
    for (const [form, rewrite] of Object.entries(FORMS)) {
      const piles = dozens.map((pile) => ({
        ...pile,
        texts: pile.texts.map((text, at) => (at < 3 ? rewrite(text) : text)),
      }));
      yield { what: `12 strangers, three of them ${form}, pairs linked`, measured: await linkedShare(piles) };
    }
  },
};

export const changes: Suite = {
  name: 'changes',
  async *run() {
    const [all, random] = [shelves(), seeded(102)];
    const drawn = all.flatMap((shelf) => {
      const least = (): number => pick([25, 50, 80, 120], random);
      return EVERYDAY.includes(shelf.name)
        ? range(30).flatMap(() => [
            drawSplice(shelf, '3,000 by one', [[0, 3000]], least(), random),
            drawSplice(shelf, '600 in 2,400', insertion(random), least(), random),
          ])
        : range(shelf.corpus === 'books' ? 12 : 0).map(() =>
            drawSplice(shelf, '20,000 by one', [[0, 20_000]], least(), random),
          );
    });
    yield* seamFigures(await judged([...drawn.filter((own) => own !== undefined), ...styleChangeSplices()]));
  },
};
