import { z } from 'zod';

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
