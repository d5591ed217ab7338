import { z } from 'zod';

const field = (title: string, description: string, most = 50_000): z.ZodOptional<z.ZodString> =>
  // Word's line break is a vertical tab.
  z
    .string()
    .max(most)
    .overwrite((text) => text.replace(/[\v\f]/g, '\n'))
    .optional()
    .meta({ title, description });

/** What the analyst says in a report in their own words. */
export const statement = z.object({
  analyst: field('Analyst', 'Your name, as the report gives it and you sign it.', 200),
  qualifications: field(
    'Qualifications',
    'Your training, experience and accreditation, and the limits of your expertise. Some courts also want your publications and earlier testimony.',
  ),
  instructions: field(
    'Instructions',
    'Who instructed you and when, the case’s reference, and what you were asked.',
  ),
  facts: field(
    'Facts relied on',
    'What you were told and took as true, such as where the texts came from and why the known ones are not in doubt. Say which you know yourself.',
  ),
  population: field(
    'Reference population',
    'Who the reference authors are, and why they stand for the people who could otherwise have written the text.',
  ),
  opinion: field(
    'Opinion',
    'Your opinion and your reasons, with any qualification of it. Where experts differ, give the range of opinion.',
  ),
  disclosures: field('Disclosures', 'Your fee, any interest in the case, and who helped with the work.'),
  declaration: field(
    'Declaration',
    'Your duty to the court and a statement of truth, in the words that your court prescribes.',
  ),
});
export type Statement = z.infer<typeof statement>;

/** `seal` names what the signed report set out, so that no other report carries the signature. */
export const signature = z.object({ name: z.string(), at: z.iso.datetime(), seal: z.string() });
export type Signature = z.infer<typeof signature>;
