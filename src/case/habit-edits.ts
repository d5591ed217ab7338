import { z } from 'zod';
import { Problem } from '../core/problem.ts';
import { nameOfTyped, typedVariants } from '../features/habits/typed.ts';
import type { Case } from './format.ts';
import type { Change } from './open-case.ts';

const habit = z.string().min(1).max(2100);

export const habitEdits = [
  z.object({ kind: z.literal('add-habit'), variants: typedVariants }),
  z.object({ kind: z.literal('reject-habit'), habit, reason: z.string().trim().max(1000) }),
  z.object({ kind: z.literal('restore-habit'), habit }),
] as const;

/** A habit is never deleted, only rejected, so that the report can tell of all that were tried. */
export function withHabit(content: Case, request: z.infer<(typeof habitEdits)[number]>): Change | undefined {
  const { added = [], rejected = [] } = content.habits ?? {};
  const isPostHoc =
    content.hadQuestioned === true || content.documents.some(({ role }) => role === 'questioned');
  if (request.kind === 'add-habit') {
    const { variants } = request;
    const name = nameOfTyped(variants);
    const alike = added.find(
      (own) => nameOfTyped(own.variants.toSorted()) === nameOfTyped(variants.toSorted()),
    );
    if (alike) throw new Problem(`The case has the habit “${nameOfTyped(alike.variants)}” already.`);
    return {
      did: `Added the habit "${name}"`,
      habits: { added: [...added, { variants, isPostHoc }], rejected },
    };
  }
  const others = rejected.filter((own) => own.habit !== request.habit);
  if (request.kind === 'restore-habit') {
    if (others.length === rejected.length)
      throw new Problem(`No habit “${request.habit}” has been rejected.`);
    return { did: `Restored the habit "${request.habit}"`, habits: { added, rejected: others } };
  }
  const rejection = { habit: request.habit, reason: request.reason, isPostHoc };
  return {
    did: `Rejected the habit "${request.habit}"`,
    habits: { added, rejected: [...others, rejection] },
  };
}
