import { countFeatures, locate } from '../../src/features/count.ts';
import { featureById } from '../../src/features/families.ts';
import { keyText } from '../../src/features/keys.ts';
import { normalise } from '../../src/text/normalise.ts';
import { tokenise } from '../../src/text/text.ts';

export const choiceOf = (id, options = {}) => ({ id, options: featureById(id).options.parse(options) });

/** One row of a table of counts, as pairs of a key and an amount in their stored order. */
export function entriesOf({ keys, table }, row) {
  const entries = [];
  for (let entry = table.offsets[row]; entry < table.offsets[row + 1]; entry++) {
    const column = table.indices[entry];
    entries.push([keyText(keys[2 * column], keys[2 * column + 1]), table.values[entry]]);
  }
  return entries;
}

/** What a feature counts in a text, by the names that the user sees. */
export function counted(raw, id, options = {}) {
  const [value, choice] = [normalise(raw), choiceOf(id, options)];
  const names = locate(tokenise(value), choice);
  const [counts] = countFeatures([value], [choice]);
  return Object.fromEntries(entriesOf(counts, 0).map(([key, amount]) => [names.get(key).name, amount]));
}
