import { createHash } from 'node:crypto';
import { deflateSync, inflateSync } from 'node:zlib';
import { z } from 'zod';
import { Problem } from '../core/problem.ts';
import { fileTooLarge } from '../core/wording.ts';
import { textOfFile, type GivenFile } from './file-option.ts';
import type { ResultFile } from './result.ts';

const VERSION = 1;
const ARRAYS = { Int32Array, Float32Array, Float64Array, Uint8Array };
const MOST_BYTES = 2 ** 28;

const envelope = z.object({
  format: z.string(),
  version: z.number(),
  sha256: z.string(),
  model: z.unknown(),
});
const digestOf = (model: unknown): string => createHash('sha256').update(JSON.stringify(model)).digest('hex');

/** JSON has no typed arrays and no infinities. */
function packed(_key: string, value: unknown): unknown {
  if (typeof value === 'number' && !Number.isFinite(value)) return { $number: String(value) };
  if (!ArrayBuffer.isView(value)) return value;
  return { $array: value.constructor.name, deflated: deflateSync(value as Uint8Array).toString('base64') };
}

function unpacked(_key: string, value: unknown): unknown {
  const { $number, $array, deflated } = (value ?? {}) as {
    $number?: string;
    $array?: keyof typeof ARRAYS;
    deflated: string;
  };
  if ($number !== undefined) return Number($number);
  if ($array === undefined) return value;
  const bytes = inflateSync(Buffer.from(deflated, 'base64'), { maxOutputLength: MOST_BYTES });
  return new ARRAYS[$array](new Uint8Array(bytes).buffer);
}

/** Something trained, as a JSON file with a checksum. `kind` is a noun, such as "classifier". */
export function modelFile(kind: string, trained: object): ResultFile {
  const model: unknown = JSON.parse(JSON.stringify(trained, packed));
  const text = `${JSON.stringify({ format: `publius-${kind}`, version: VERSION, sha256: digestOf(model), model })}\n`;
  if (fileTooLarge(kind, text.length))
    throw new Problem(
      `This ${kind} is too large to be read again. Keep fewer items of each feature (--top).`,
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

export function readModelFile<Trained>(kind: string, file: GivenFile): Trained {
  const { data } = envelope.safeParse(parsed(textOfFile(file)));
  if (data?.format !== `publius-${kind}`)
    throw new Problem(
      `"${file.name}" is no ${kind} that Publius saved, or only a part of one. Choose another file.`,
    );
  if (data.version > VERSION)
    throw new Problem(`"${file.name}" was saved by a newer Publius. Update Publius to use it.`);
  if (data.sha256 !== digestOf(data.model ?? null))
    throw new Problem(`"${file.name}" was altered or damaged. Train the ${kind} and save it again.`);
  return JSON.parse(JSON.stringify(data.model), unpacked) as Trained;
}
