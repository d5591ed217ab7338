import { z } from 'zod';
import { counted, listed } from '../../core/wording.ts';
import { compareStrings } from '../../math/lists.ts';
import { seedOption } from '../../methods/attribution/settings.ts';
import { separationsOf } from '../../methods/contrast/separation.ts';
import { MARKS, WORD, decimal, rateColumns, share } from '../common/columns.ts';
import { countOption } from '../common/options.ts';
import { ofPair, pairOf, pairOptions, samplesOf } from '../common/pair.ts';
import { poolOptions, pooledCounts } from '../common/pool.ts';
import { tableOf } from '../result.ts';
import { KNOWN, defineStudy } from '../study.ts';
import { markersAccount } from './accounts.ts';

const BEYOND_CHANCE = 0.05;

export const markers = defineStudy({
  name: 'markers',
  title: 'Marker words',
  help: 'Rank the words by how well and how steadily they tell two authors apart.',
  inputs: [KNOWN],
  options: z.strictObject({
    ...pairOptions,
    ...poolOptions('all'),
    top: countOption(50).meta({ title: 'Words listed', description: 'How many of the best to list.' }),
    seed: seedOption,
  }),
  takingPart: ofPair,
  account: markersAccount,
  async run(documents, options, compute) {
    const { names, known, items, classes, warnings } = samplesOf(pairOf(documents, options));
    const { pool, known: counts } = await pooledCounts(items, [], options, compute);
    const all = separationsOf(counts, classes, options.seed)
      .map((own) => ({ ...own, score: own.separation * own.steadiness }))
      .sort((a, b) => b.score - a.score || compareStrings(a.word, b.word));
    const sure = all.filter(({ byChance }) => byChance <= BEYOND_CHANCE);
    const best = names.flatMap((name, own) => {
      const words = sure.filter(({ favoured }) => favoured === own).map(({ word }) => `“${word}”`);
      return words.length > 0 ? [`${name} uses more of ${listed(words.slice(0, 3))}.`] : [];
    });
    const rows = all.slice(0, options.top).map(({ word, favoured, rates, byChance, ...measures }) => ({
      word,
      author: names[favoured],
      ...measures,
      by_chance: byChance,
      first_rate: rates[0],
      second_rate: rates[1],
    }));
    const cut =
      'Long or few texts were cut into samples. Samples of one text share its topic, so chance is understated.';
    return {
      headline:
        sure.length === 0
          ? `No word tells ${names[0]} from ${names[1]} better than chance might, among so many words and so few texts.`
          : `${counted(sure.length, 'word tells', 'words tell')} ${names[0]} from ${names[1]} beyond chance. ${best.join(' ')}`,
      summary: { first: names[0], second: names[1], tested: all.length, beyondChance: sure.length },
      tables: [
        tableOf('markers', 'Marker words', {
          note: 'Ranked by separation times steadiness. A word of a topic can score well too, so read its lines.',
          columns: [
            WORD,
            MARKS,
            decimal('score', 'Score'),
            share(
              'separation',
              'Separation',
              '100% if the two authors’ rates never overlap, 0% if they are alike.',
            ),
            share('steadiness', 'Steadiness', '100% if its author uses it at one rate in all their texts.'),
            share(
              'by_chance',
              'By chance',
              'How often some word did as well with the authors’ names shuffled.',
            ),
            ...rateColumns(names),
          ],
          rows,
          charts: [
            {
              kind: 'points',
              title: 'How well and how steadily',
              x: 'separation',
              y: 'steadiness',
              series: 'author',
              label: 'word',
            },
          ],
        }),
      ],
      warnings: [...warnings, ...pool.warnings, items.length > 1.5 * known.length && cut],
    };
  },
});
