import { buffer } from 'node:stream/consumers';
import { z } from 'zod';
import { defineTask } from '../core/compute.ts';
import type { ReportOptions } from './content/options.ts';
import { csvOf } from './csv.ts';
import type { Report, ReportFile } from './document.ts';

export const reportFormat = z.enum(['pdf', 'docx', 'html', 'csv']);
export type ReportFormat = z.infer<typeof reportFormat>;

/** The CSV tables come as one zip. */
export const EXTENSIONS: Readonly<Record<ReportFormat, string>> = {
  pdf: 'pdf',
  docx: 'docx',
  html: 'html',
  csv: 'zip',
};

async function zipOf({ files, warnings }: Report): Promise<ReportFile> {
  const archive = new (await import('yazl')).ZipFile();
  for (const [name, table] of Object.entries(files))
    archive.addBuffer(Buffer.from(csvOf(table, { forExcel: true })), name);
  archive.end();
  return { bytes: await buffer(archive.outputStream), warnings };
}

/** Fonts and PDF take long to load, and every thread knows this task, so they are loaded only here. */
export async function written(report: Report, format: ReportFormat): Promise<ReportFile> {
  if (format === 'csv') return zipOf(report);
  if (format === 'docx') return (await import('./docx.ts')).docxOf(report);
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
