import { defineTask, type Compute } from '../core/compute.ts';
import { Problem, failureOf } from '../core/problem.ts';
import { runsOfSize } from '../math/lists.ts';
import { decode } from './decode.ts';
import { ownWords, type ReadOptions, type Reading, type Skipped, type Source } from './reading.ts';

export interface ReadRequest extends Source {
  readonly options?: ReadOptions;
}

const BATCH_BYTES = 400_000;

function readSource({ path, bytes, options }: ReadRequest): Reading {
  if (bytes.length === 0) throw new Problem('it is empty');
  const { text, encoding } = decode(bytes, options?.encoding);
  const prose = ownWords(text, []);
  if (prose.words === 0) throw new Problem('it has no words');
  return {
    path,
    format: 'text',
    encoding,
    extracts: [{ part: '', original: text, exclusions: [], metadata: {}, prose }],
  };
}

export const readBatch = defineTask('read', (requests: readonly ReadRequest[]) =>
  requests.map((request): Reading | Skipped => {
    try {
      return readSource(request);
    } catch (error) {
      return { path: request.path, cause: failureOf(error).message };
    }
  }),
);

/** Reads files. One that cannot be read is named, and the rest go on. */
export async function readSources(
  requests: readonly ReadRequest[],
  compute: Compute,
): Promise<{ readings: Reading[]; skipped: Skipped[] }> {
  const batches = runsOfSize(requests, ({ bytes }) => bytes.length, BATCH_BYTES);
  const outcomes = (await compute.map(readBatch, batches, 'Reading files')).flat();
  return {
    readings: outcomes.filter((outcome) => 'extracts' in outcome),
    skipped: outcomes.filter((outcome) => 'cause' in outcome),
  };
}
