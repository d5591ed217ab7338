import type { Compute } from '../../core/compute.ts';
import type { Document } from '../../corpus/document.ts';
import type { Author } from '../../representation/writers.ts';
import { LEAST_QUESTIONED_WORDS } from '../checks/amounts.ts';
import { capOfForm, checkedCaps, kindsBehind } from '../checks/caps.ts';
import type { FindingKind } from '../checks/finding.ts';
import { formBearing } from '../checks/forms.ts';
import type { ValidatedCohort } from './cohort.ts';

/** Why there is no answer. */
export interface Obstacle {
  readonly cause: string;
  /** The cause in full, and what would help. */
  readonly advice: string;
}

/** Something about the texts that limits a ratio. */
export interface Ceiling extends Obstacle {
  /** The highest log10 ratio, either way. At 0 none is given. */
  readonly most: number;
  /** True where it limits only the support for a different author. */
  readonly isOneWay?: boolean;
}

/** The ceiling of a ratio that has something milder against it: moderate, and never strong. */
const MODERATE = 2;
export const WEAK = 1;
/** With fewer, the error rates are rough. */
export const AMPLE_AUTHORS = 20;
/** Samples are of equal length, and the fit of the reference covers the language. */
const NO_BEARING: readonly FindingKind[] = ['unequal', 'languages'];

/** The ceilings that the checks set on a text's ratio for a candidate. */
export async function checkedCeilings(
  documents: readonly Document[],
  questioned: readonly Author[],
  compute: Compute,
): Promise<(text: Author, candidate: Author) => Ceiling[]> {
  const asked = questioned.flatMap(({ texts }) => texts);
  const capsOf = await checkedCaps(documents, asked, compute, false);
  const formOfPool = asked.length > questioned.length ? formBearing(documents) : undefined;
  return ({ texts, words }, { name }) => {
    const idle = words < LEAST_QUESTIONED_WORDS ? NO_BEARING : [...NO_BEARING, 'short-text' as const];
    const each = texts.flatMap((text) => capsOf(text, name));
    // A pool's form is that of all its texts together.
    const caps =
      texts.length === 1 || !formOfPool
        ? each
        : [
            ...each.filter(({ cause }) => !kindsBehind([cause]).has('form')),
            ...formOfPool(texts, name).map(capOfForm),
          ];
    return [...new Set(caps)]
      .filter(({ cause }) => !idle.some((kind) => kindsBehind([cause]).has(kind)))
      .map(({ most, cause: own, soleCause: cause = own, advice }) => {
        return { most: most === 0 ? 0 : MODERATE, cause, advice: `The checks found ${cause}. ${advice}` };
      });
  };
}

/** What makes a passed validation less than it seems. */
export function validationCeilings({ writers, unseparated }: ValidatedCohort): Ceiling[] {
  return [
    writers.length < AMPLE_AUTHORS && {
      most: MODERATE,
      cause: 'few reference authors',
      advice: `The validation rests on fewer than ${AMPLE_AUTHORS} reference authors. Add more.`,
    },
    unseparated.length > 0 && {
      most: MODERATE,
      cause: 'reference authors with one text',
      advice: 'The validation compared some documents with themselves. Add separate texts by their authors.',
    },
  ].filter((ceiling) => ceiling !== false);
}

/** Two people cannot both have written a text. Where a rival has more than weak support, only the lead over them counts. */
export function rivalCeilings(log: number, rivals: readonly number[]): Ceiling[] {
  const best = Math.max(...rivals);
  if (log <= WEAK || best <= WEAK) return [];
  return [
    {
      most: Math.max(WEAK, log - best),
      cause: 'another candidate is supported too',
      advice:
        'The findings support another candidate too, so the candidates may be more alike than the reference authors are. To choose between them, attribute the text.',
    },
  ];
}

export const lowestOf = (ceilings: readonly Ceiling[]): Ceiling | undefined =>
  ceilings.toSorted((a, b) => a.most - b.most).at(0);
