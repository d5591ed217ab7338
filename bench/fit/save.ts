import { writeFile } from 'node:fs/promises';
import { format, resolveConfig } from 'prettier';

/** Writes fitted numbers into the source, as Prettier would have them. A map becomes an object. */
export async function saveWeights(file: string, weights: object): Promise<void> {
  const json = JSON.stringify(weights, (_, value: unknown) =>
    value instanceof Map ? (Object.fromEntries(value) as unknown) : value,
  );
  await writeFile(file, await format(json, { ...(await resolveConfig(file)), filepath: file }));
}
