import { buffer } from 'node:stream/consumers';
import { z } from 'zod';
import { defineTask } from '../core/compute.ts';
import { csvOf } from './csv.ts';
import type { Report } from './document.ts';

export const reportOptions = z.object({
  runs: z
    .array(z.int().min(1))
    .min(1)
    .optional()
    .describe('The runs to set out, such as 1,3; by default all.'),
  analyst: z.string().trim().max(200).default('').describe('Who made the analysis, for the first page.'),
  full: z.boolean().default(false).describe('Print up to 5,000 rows of a table, and not 200.'),
});
export type ReportOptions = z.infer<typeof reportOptions>;

export const reportFormat = z.enum(['pdf', 'html', 'csv']);
export type ReportFormat = z.infer<typeof reportFormat>;

/** The CSV tables come as one zip. */
export const EXTENSIONS: Readonly<Record<ReportFormat, string>> = { pdf: 'pdf', html: 'html', csv: 'zip' };

export interface Written {
  readonly bytes: Uint8Array;
  readonly warnings: readonly string[];
}

async function zipOf({ files, warnings }: Report): Promise<Written> {
  const archive = new (await import('yazl')).ZipFile();
  for (const [name, table] of Object.entries(files))
    archive.addBuffer(Buffer.from(csvOf(table, { forExcel: true })), name);
  archive.end();
  return { bytes: await buffer(archive.outputStream), warnings };
}

/** Fonts and PDF take long to load, and every thread knows this task, so they are loaded only here. */
export async function written(report: Report, format: ReportFormat): Promise<Written> {
  if (format === 'csv') return zipOf(report);
  return format === 'pdf'
    ? (await import('./pdf/pdf.ts')).pdfOf(report)
    : (await import('./html.ts')).htmlOf(report);
}

export const makeReport = defineTask(
  'report',
  async (
    { folder, format, ...options }: ReportOptions & { folder: string; format: ReportFormat },
    compute,
  ) => {
    const { reportOf } = await import('./content/report.ts');
    return written(await reportOf(folder, options, compute), format);
  },
);
