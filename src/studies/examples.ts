import { z } from 'zod';
import { withRole } from '../corpus/selection.ts';
import { chooseFeatures, optionValues } from '../features/choices.ts';
import { locate } from '../features/count.ts';
import { FEATURES, familyOf, featureById } from '../features/families.ts';
import { range } from '../math/lists.ts';
import { mean } from '../math/statistics.ts';
import { tokenise } from '../text/text.ts';
import { nominal } from './common/columns.ts';
import { tableOf } from './result.ts';
import { KNOWN, defineStudy } from './study.ts';

const USUAL_TEXTS = 8;
const MOST_CHARACTERS = 1500;
const SHOWN = 4;
/** Spaces and masked words alone show nothing of the user's texts. */
const isBlank = (name: string): boolean =>
  name === '␣' || (/‹.›/.test(name) && !/\p{L}/u.test(name.replace(/‹.›/g, '')));

export const examples = defineStudy({
  name: 'examples',
  title: 'Examples',
  help: 'List every feature, with examples of what it counts in the known texts.',
  inputs: [KNOWN],
  options: z.strictObject({ set: optionValues.default({}).meta({ title: 'Feature options' }) }),
  isLookup: true,
  run(documents, { set }) {
    const known = withRole(documents, 'known');
    // Of short messages it takes many to show anything.
    const usualLength = Math.min(MOST_CHARACTERS, mean(known.map(({ text }) => text.length)) || 1);
    const count = Math.min(Math.round((USUAL_TEXTS * MOST_CHARACTERS) / usualLength), known.length);
    const openings = range(count).map((turn) =>
      known[Math.floor((turn * known.length) / count)].text.slice(0, MOST_CHARACTERS),
    );
    const text = tokenise(openings.join('\n'));
    const rows = chooseFeatures(
      FEATURES.map(({ id }) => id),
      set,
    ).map((choice) => {
      // Weighing by length shows n-grams, where counting alone would show only single letters. One use counts for little.
      const weight = ({ name, places }: { name: string; places: unknown[] }): number =>
        (places.length - 0.9) * ('longest' in choice.options ? name.length ** 2 : 1);
      const names = [...locate(text, choice).values()]
        .filter(({ name }) => !isBlank(name))
        .sort((a, b) => weight(b) - weight(a))
        .map(({ name }) => name);
      return {
        feature: choice.id,
        family: familyOf(choice.id),
        label: featureById(choice.id).label,
        examples: names.slice(0, SHOWN).join(' · '),
      };
    });
    return Promise.resolve({
      headline: 'What each feature counts, from the openings of a few known texts.',
      summary: {},
      tables: [
        tableOf('examples', 'Features', {
          columns: [nominal('feature', 'Feature'), nominal('label', 'Name'), nominal('examples', 'Examples')],
          rows,
        }),
      ],
    });
  },
});
