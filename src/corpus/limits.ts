const MEGABYTE = 1 << 20;

/** What one import may hold. Past these it is refused before the bytes are read or unpacked. */
export const LIMITS = {
  /** One file, and the unpacked contents of one document such as a docx. */
  fileBytes: 256 * MEGABYTE,
  /** The markup of a docx or an xlsx, which takes many times its size in memory. */
  markupBytes: 48 * MEGABYTE,
  /** Elements inside elements, or groups inside groups in RTF. */
  markupDepth: 5000,
  /** One page of a scan or one photograph. */
  pixels: 64_000_000,
  /** The lines of one text file or table. */
  lines: 2_000_000,
  /** The rows or messages of one file. */
  texts: 500_000,
  /** All the files, with archives unpacked. */
  totalBytes: 1024 * MEGABYTE,
  files: 200_000,
  /** Archives inside archives, and messages attached to messages. */
  nesting: 3,
  /** Folders inside folders. */
  depth: 32,
} as const;

export const TOO_MANY_TEXTS = `it holds more than ${LIMITS.texts.toLocaleString('en')} texts, the limit for one file. Split it`;

export function megabytes(bytes: number): string {
  return `${Math.ceil(bytes / MEGABYTE).toLocaleString('en')} MB`;
}

/** Why a file of this size is left out, if it is. */
export function oversize(bytes: number): string | undefined {
  if (bytes <= LIMITS.fileBytes) return undefined;
  return `it holds ${megabytes(bytes)}, and the limit for one file is ${megabytes(LIMITS.fileBytes)}. Split it`;
}

/** Why so many files or bytes are refused, if they are. */
export function excess(files: number, bytes: number): string | undefined {
  if (files <= LIMITS.files && bytes <= LIMITS.totalBytes) return undefined;
  const limit =
    files > LIMITS.files ? `${LIMITS.files.toLocaleString('en')} files` : megabytes(LIMITS.totalBytes);
  return `it takes the import past the limit of ${limit}. Give fewer files at once`;
}
