import { createHash } from 'node:crypto';
import { deflateSync, inflateSync } from 'node:zlib';
import { z } from 'zod';
import { Problem } from '../core/problem.ts';
import { fileTooLarge } from '../core/wording.ts';
import { textOfFile, type GivenFile } from './file-option.ts';
import type { ResultFile } from './result.ts';

const VERSION = 2;
const ARRAYS = { Int32Array, Float32Array, Float64Array };
const MOST_BYTES = 2 ** 28;

/** How one kind of trained thing is stored. `read` throws where it is given anything else. */
export interface ModelFormat<Trained> {
  /** A noun, such as "classifier". */
  readonly kind: string;
  write(trained: Trained): object;
  read(stored: unknown): Trained;
  /** Needed where version 1 stored something else than this one does. */
  readonly fromVersion1?: (stored: never) => unknown;
}

const envelope = z.object({
  format: z.string(),
  version: z.int().min(1),
  sha256: z.string(),
  model: z.unknown(),
});
const digestOf = (model: unknown): string => createHash('sha256').update(JSON.stringify(model)).digest('hex');

/** JSON has no typed arrays. */
function packed(_key: string, value: unknown): unknown {
  if (!ArrayBuffer.isView(value)) return value;
  return { $array: value.constructor.name, deflated: deflateSync(value as Uint8Array).toString('base64') };
}

function unpacked(_key: string, value: unknown): unknown {
  const { $array, deflated } = (value ?? {}) as { $array?: keyof typeof ARRAYS; deflated: string };
  if ($array === undefined) return value;
  const bytes = inflateSync(Buffer.from(deflated, 'base64'), { maxOutputLength: MOST_BYTES });
  return new ARRAYS[$array](new Uint8Array(bytes).buffer);
}

/** Something trained, as a JSON file with a checksum. */
export function modelFile<Trained>(format: ModelFormat<Trained>, trained: Trained): ResultFile {
  const { kind } = format;
  const model: unknown = JSON.parse(JSON.stringify(format.write(trained), packed));
  const text = `${JSON.stringify({ format: `publius-${kind}`, version: VERSION, sha256: digestOf(model), model })}\n`;
  if (fileTooLarge(kind, text.length))
    throw new Problem(
      `This ${kind} is too large to be read again. Keep fewer items of each feature.`,
      '--top',
    );
  return { format: 'model', name: `${kind}.json`, text };
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function readModelFile<Trained>(format: ModelFormat<Trained>, file: GivenFile): Trained {
  const { kind, fromVersion1 } = format;
  const { data } = envelope.safeParse(parsed(textOfFile(file)));
  if (data?.format !== `publius-${kind}`)
    throw new Problem(
      `"${file.name}" is no ${kind} that Publius saved, or only a part of one. Choose another file.`,
    );
  if (data.version > VERSION)
    throw new Problem(`"${file.name}" was saved by a newer Publius. Update Publius to use it.`);
  try {
    if (data.sha256 !== digestOf(data.model ?? null)) throw new Error('The checksum is wrong.');
    const stored: unknown = JSON.parse(JSON.stringify(data.model), unpacked);
    return format.read(data.version === 1 && fromVersion1 ? fromVersion1(stored as never) : stored);
  } catch (error) {
    const [issue] = error instanceof z.ZodError ? error.issues : [];
    const where = issue ? ` (${[kind, ...issue.path.map(String)].join('.')}: ${issue.message})` : '';
    throw new Problem(`"${file.name}" was altered or damaged${where}. Train the ${kind} and save it again.`);
  }
}
