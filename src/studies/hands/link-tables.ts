import type { Document } from '../../corpus/document.ts';
import { groupBy } from '../../math/lists.ts';
import { mean, quantile, sum } from '../../math/statistics.ts';
import { clusteredInterval } from '../../validation/error-rates.ts';
import { LEAST_RUN } from '../../validation/hands/copies.ts';
import { CEILING, type Link, type Linking, type Trial } from '../../validation/hands/linking.ts';
import type { Pile } from '../../validation/hands/pile.ts';
import { INCONCLUSIVE, ratioText, verdictOf } from '../../validation/verification/scale.ts';
import { FILE, INTERVAL, WORDS, decimal, estimate, integer, nominal, share } from '../common/columns.ts';
import { tableOf, type Table } from '../result.ts';

export type Linked = Pile & Linking & { readonly groupOf: ReadonlyMap<number, number> };

const GROUP = integer('group', 'Group');
const [FIRST, SECOND] = [nominal('first', 'Text'), nominal('second', 'Other text')];
const LOG = decimal(
  'log10_lr',
  'Log ratio',
  'Above 0 it speaks for one writer, and below 0 for two. 1 is 10 times, and 2 is 100 times.',
);
const VERDICT = nominal('verdict', 'Verdict');
const MOST = { pairs: 5000, drawn: 40 };

export const isWithin = ({ groupOf }: Linked, { first, second }: Link): boolean =>
  groupOf.get(first) === groupOf.get(second);

export function textsTable(linked: Linked, texts: readonly Document[]): Table {
  const { items, links, obstacles, groupOf } = linked;
  const itemOf = new Map(items.flatMap((item, at) => item.texts.map(({ id }) => [id, at] as const)));
  const nearest = new Map(
    links.toReversed().flatMap(
      ({ first, second, log }) =>
        [
          [first, { other: second, log }],
          [second, { other: first, log }],
        ] as const,
    ),
  );
  return tableOf('texts', 'Texts', {
    columns: [
      FILE,
      GROUP,
      nominal('account', 'Account'),
      WORDS,
      nominal('nearest', 'Nearest'),
      LOG,
      VERDICT,
      nominal('note', 'Note'),
    ],
    rows: texts.map(({ id, name, words }) => {
      const at = itemOf.get(id)!;
      const link = nearest.get(at);
      return {
        document: id,
        file: name,
        group: groupOf.get(at)!,
        account: items[at].isAccount ? items[at].name : null,
        words,
        nearest: link ? items[link.other].name : null,
        log10_lr: link?.log ?? null,
        verdict: link ? verdictOf(link.log) : INCONCLUSIVE,
        note: obstacles.get(at) ?? null,
      };
    }),
  });
}

export function groupsTable(linked: Linked): Table {
  const { items, groups, groupOf } = linked;
  const inner = groupBy(
    linked.links.filter((link) => isWithin(linked, link)),
    ({ first }) => groupOf.get(first)!,
  );
  return tableOf('groups', 'Groups', {
    note: 'A group is the best reading of the links, and no firmer than they are. Its verdict is that of its median link.',
    columns: [
      GROUP,
      nominal('members', 'Members'),
      WORDS,
      nominal('weakest', 'Weakest link'),
      nominal('median', 'Median link'),
      VERDICT,
    ],
    rows: groups.flatMap((members, at) => {
      const logs = inner.get(at + 1)?.map(({ log }) => log);
      if (!logs) return [];
      return {
        group: at + 1,
        members: members
          .map((own) => items[own].name)
          .sort()
          .join(', '),
        size: members.length,
        words: sum(members.map((own) => items[own].words)),
        weakest: ratioText(quantile(logs, 0)),
        median: ratioText(quantile(logs, 0.5)),
        verdict: verdictOf(quantile(logs, 0.5)),
      };
    }),
  });
}

export function pairsTable(linked: Linked): Table {
  const { items, links, groupOf } = linked;
  return tableOf('pairs', 'Pairs', {
    note: `The ratio says how many times more probable the findings are if one person wrote both texts than if two did.${links.length > MOST.pairs ? ` These are the ${MOST.pairs.toLocaleString('en')} strongest.` : ''}`,
    columns: [
      FIRST,
      SECOND,
      nominal('ratio', 'Ratio'),
      LOG,
      estimate(
        'probability',
        'Probability',
        'Of one writer, if nothing else is known and the pile is like those that Publius learned from.',
      ),
      VERDICT,
      GROUP,
    ],
    rows: links.slice(0, MOST.pairs).map((link) => ({
      first: items[link.first].name,
      second: items[link.second].name,
      ratio: ratioText(link.log),
      log10_lr: link.log,
      probability: link.probability,
      verdict: verdictOf(link.log),
      group: isWithin(linked, link) ? groupOf.get(link.first)! : null,
    })),
  });
}

export function matrixTable({ items, links, groups, obstacles }: Linked): Table {
  const compared = groups.flat().filter((at) => !obstacles.has(at));
  const places = new Map(compared.slice(0, MOST.drawn).map((item, place) => [item, place]));
  const cells = links
    .filter(({ first, second }) => places.has(first) && places.has(second))
    .flatMap(({ first, second, log }) => [
      { first, second, log },
      { first: second, second: first, log },
    ])
    .sort(
      (a, b) => places.get(a.first)! - places.get(b.first)! || places.get(a.second)! - places.get(b.second)!,
    );
  return tableOf('matrix', 'Links', {
    note: `The log of each pair’s ratio, with the members of a group side by side. A framed blue cell speaks for one writer, and a pale orange one for two.${compared.length > MOST.drawn ? ` Only ${MOST.drawn} texts, from the largest groups, are drawn.` : ''}`,
    columns: [FIRST, SECOND, LOG],
    rows: cells.map(({ first, second, log }) => ({
      first: items[first].name,
      second: items[second].name,
      log10_lr: log,
    })),
    charts: cells.length
      ? [
          {
            kind: 'grid',
            row: 'first',
            column: 'second',
            value: 'log10_lr',
            sides: ['For one writer', 'For two writers'],
          },
        ]
      : [],
  });
}

export function copiesTable({ items, copyings }: Pile): Table {
  return tableOf('copies', 'Copies and quotations', {
    note: `Runs of ${LEAST_RUN} words or more that two texts share. They were left out of the comparison, since anyone can copy. Whether they link the texts is for the analyst to judge.`,
    columns: [FIRST, SECOND, nominal('kind', 'Kind'), WORDS, nominal('opening', 'Starts with')],
    rows: copyings
      .toSorted((a, b) => b.words - a.words)
      .map(({ text, source, words, opening, isCopy }) => ({
        first: items[text].name,
        second: items[source].name,
        kind: isCopy ? 'copy' : 'shared passage',
        words,
        opening,
      })),
  });
}

export function validationTable({ trials }: Linking): Table {
  const [same, different] = [true, false].map((side) =>
    trials.filter(({ authors: [a, b] }) => (a === b) === side),
  );
  const outcomes: [string, Trial[], (trial: Trial) => boolean][] = [
    ['Two people’s texts put in one group', different, ({ isGrouped }) => isGrouped],
    ['Two people’s texts given a ratio over 10', different, ({ log }) => log > CEILING],
    ['One person’s texts put in different groups', same, ({ isGrouped }) => !isGrouped],
    ['One person’s texts given a ratio under 1/10', same, ({ log }) => log < -CEILING],
  ];
  return tableOf('validation', 'Errors among the reference authors', {
    note: 'Two texts by each reference author, as long as the questioned ones, were linked in the same way.',
    columns: [nominal('error', 'Error'), integer('pairs', 'Pairs'), share('rate', 'Rate'), ...INTERVAL],
    rows: (trials.length ? outcomes : []).map(([error, own, isWrong]) => {
      const wrong = own.map(isWrong);
      const sides = own === same ? [0] : [0, 1];
      const [low, high] = clusteredInterval(
        wrong,
        sides.map((side) => own.map(({ authors }) => authors[side])),
        Math.min(own.length, 2 * same.length),
      );
      return { error, pairs: own.length, rate: mean(wrong.map(Number)), low, high };
    }),
  });
}
