import { z } from 'zod';

export const reportOptions = z.object({
  runs: z
    .array(z.int().min(1))
    .min(1)
    .optional()
    .describe('The runs to set out, such as 1,3; by default all.'),
  analyst: z
    .string()
    .trim()
    .max(200)
    .default('')
    .describe('Who made the analysis; by default the name in the case’s statement.'),
  sign: z
    .boolean()
    .default(false)
    .describe('Sign the report with the name in the case’s statement, and keep that in the case.'),
  full: z.boolean().default(false).describe('Print up to 5,000 rows of a table, and not 200.'),
});
export type ReportOptions = z.infer<typeof reportOptions>;
