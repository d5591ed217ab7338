import { z } from 'zod';
import { memoised } from '../../core/memoised.ts';
import { Problem } from '../../core/problem.ts';
import { counted, listed } from '../../core/wording.ts';
import type { Document } from '../../corpus/document.ts';
import { ofAuthors, questionedTexts, withRole } from '../../corpus/selection.ts';
import { compareStrings, groupBy } from '../../math/lists.ts';
import { seedOption } from '../../methods/attribution/settings.ts';
import { withholdingCaps } from '../../validation/checks/caps.ts';
import {
  LEAST_CURVES,
  LEAST_WORDS,
  knownComparisons,
  sizeFor,
  unmaskPair,
  unmasker,
} from '../../validation/verification/unmasking.ts';
import { authorsOption } from '../common/options.ts';
import { chosenTexts, questionedOptions } from '../common/questioned.ts';
import { KNOWN, QUESTIONED, defineStudy } from '../study.ts';
import { unmaskingAccount } from './account.ts';
import {
  LIKE_ONE,
  UNTESTED,
  answersTable,
  curvesTable,
  meansTable,
  verdictOf,
  type Answer,
  type Known,
} from './tables.ts';

const MOST_PAIRS = 100;

function headlineOf(answers: readonly Answer[]): string {
  const alike = answers
    .filter((own) => verdictOf(own).verdict === LIKE_ONE)
    .map(({ work, author }) => `${work.name} against ${author}`);
  if (alike.length === 0)
    return `Of ${counted(answers.length, 'comparison')}, none is shown to degrade as one author’s works do.`;
  return `The accuracy falls faster than for any two authors that were compared in ${alike.length} of ${counted(answers.length, 'comparison')}: ${listed(alike)}.`;
}

export const unmask = defineStudy({
  name: 'unmask',
  title: 'Unmasking',
  help: 'Test a book-length text against each known author, by how fast the two stop being told apart as words are removed.',
  inputs: [
    KNOWN,
    QUESTIONED,
    {
      flag: 'reference',
      role: 'reference',
      help: 'long works by other authors, whose curves show what is usual',
      optional: true,
    },
  ],
  options: z.strictObject({
    texts: questionedOptions.texts,
    authors: authorsOption.meta({
      title: 'Candidates',
      description: 'Test only against these known authors. The others still show what is usual.',
    }),
    seed: seedOption,
  }),
  tasks: [unmaskPair],
  account: unmaskingAccount,
  async run(documents, options, compute) {
    const byAuthor = (own: readonly Document[]): Map<string, Document[]> =>
      groupBy(
        own.filter(({ author }) => author).sort((a, b) => compareStrings(a.author, b.author)),
        ({ author }) => author,
      );
    const works = chosenTexts(questionedTexts(documents), options.texts);
    const candidates = byAuthor(withRole(ofAuthors(documents, options.authors), 'known'));
    if (candidates.size === 0) throw new Problem('There is no known text with an author. Add one.');
    const asked = works.flatMap((work) =>
      [...candidates].map(([author, texts]) => ({ work, author, texts })),
    );
    if (asked.length > MOST_PAIRS)
      throw new Problem(
        `That is ${counted(asked.length, 'comparison')}, and at most ${MOST_PAIRS} can be made at once. Choose some texts or candidates.`,
        '--texts, --authors',
      );
    const writers = byAuthor(documents.filter(({ role }) => role !== 'questioned'));
    const [curvesOf, capsOf] = [unmasker(compute), await withholdingCaps(documents, works, compute)];
    const knownAt = memoised(async (size: number): Promise<Known> => {
      const { same, different } = knownComparisons(writers, size, options.seed);
      return { same: await curvesOf(same, size), different: await curvesOf(different, size) };
    });
    const found = new Map<unknown, Pick<Answer, 'curve' | 'known'>>();
    for (const [size, own] of groupBy(asked, sizeFor)) {
      if (size === undefined) continue;
      const [known, curves] = [await knownAt(size), await curvesOf(own, size)];
      own.forEach((comparison, at) => found.set(comparison, { known, curve: curves[at] }));
    }
    const answers = asked.map((own): Answer => ({
      ...own,
      ...found.get(own),
      cap: capsOf(own.work, own.author).at(0),
    }));
    const curves = works.flatMap((work, at) => {
      const own = answers.filter((answer) => answer.work === work && answer.curve);
      return own.length ? curvesTable(own, at) : [];
    });
    return {
      headline: headlineOf(answers),
      summary: { texts: works.length, candidates: candidates.size, curves: found.size },
      tables: [answersTable(answers), ...curves, meansTable(answers)],
      warnings: [
        found.size < asked.length &&
          `Unmasking needs ${counted(LEAST_WORDS, 'word')} on each side, and works best with whole books. For shorter texts, use Verify.`,
        answers.some((own) => verdictOf(own).note === UNTESTED) &&
          `A curve says little by itself. It takes ${LEAST_CURVES.different} between different authors to judge one: add works as long, by five authors or more.`,
        ...new Set(answers.flatMap(({ cap }) => cap?.advice ?? [])),
      ],
    };
  },
});
