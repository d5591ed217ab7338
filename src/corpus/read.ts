import { defineTask, type Compute } from '../core/compute.ts';
import { Problem, failureOf } from '../core/problem.ts';
import { runsOfSize } from '../math/lists.ts';
import { ColumnProblem } from './formats/columns.ts';
import { readerFor } from './formats/formats.ts';
import { isPassedOver } from './paths.ts';
import { ownWords, type ReadOptions, type Reading, type Skipped, type Source } from './reading.ts';

export interface ReadRequest extends Source {
  readonly options?: ReadOptions;
}

const BATCH_BYTES = 400_000;

async function readSource({ path, bytes, options = {} }: ReadRequest): Promise<Reading> {
  if (bytes.length === 0) throw new Problem('it is empty');
  const { pieces, ...content } = await (await readerFor(path))(bytes, options);
  const extracts = pieces.map(({ part = '', exclusions = [], metadata = {}, ...piece }) => ({
    ...piece,
    part,
    exclusions,
    metadata,
    prose: ownWords(piece.original, exclusions),
  }));
  if (!content.listing && !extracts.some(({ prose }) => prose.words > 0))
    throw new Problem('it has no words');
  return { path, ...content, extracts };
}

export const readBatch = defineTask('read', async (requests: readonly ReadRequest[]) => {
  const outcomes: (Reading | Skipped)[] = [];
  for (const request of requests) {
    try {
      outcomes.push(await readSource(request));
    } catch (error) {
      const columns = error instanceof ColumnProblem && { columns: error.columns };
      outcomes.push({ path: request.path, cause: failureOf(error).message, ...columns });
    }
  }
  return outcomes;
});

/** Reads files. One that cannot be read is named, and the rest go on. */
export async function readSources(
  requests: readonly ReadRequest[],
  compute: Compute,
): Promise<{ readings: Reading[]; skipped: Skipped[] }> {
  const wanted = requests.filter(({ path }) => !isPassedOver(path));
  const batches = runsOfSize(wanted, ({ bytes }) => bytes.length, BATCH_BYTES);
  const outcomes = (await compute.map(readBatch, batches, 'Reading files')).flat();
  return {
    readings: outcomes.filter((outcome) => 'extracts' in outcome),
    skipped: outcomes.filter((outcome) => 'cause' in outcome),
  };
}
