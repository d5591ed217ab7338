import { OUTSIDER } from '../corpus/document.ts';
import { groupBy } from '../math/lists.ts';
import { AGREEMENT_COLUMNS } from '../studies/attribution/agreement.ts';
import { LABEL_COLUMNS } from '../studies/classification/classify.ts';
import { CANDIDATES_NOTES, NEAREST, answerColumns } from '../studies/common/answer-tables.ts';
import { assumedIn, assumptionOf, type Assumption } from '../studies/common/assumption.ts';
import { AUTHORS, CLASSES, type Nouns } from '../studies/common/nouns.ts';
import { takesLabels } from '../studies/common/options.ts';
import type { Result, Row, Table } from '../studies/result.ts';
import { studyNamed } from '../studies/run.ts';
import { strengthOfProbability } from '../validation/verbal-scale.ts';
import { namesCandidate } from '../validation/verdict.ts';

// A run that states no assumption is from when the closed set was the default, and when a table held the nearest
// candidate as the author whatever the verdict. Its file is sealed, so it is brought up to date each time it is read.

type StoredResult = { study: string; options: Record<string, unknown>; result: Result };
type Upgrade = (result: Result, assumption: Assumption, nouns: Nouns) => Result;

function changed(result: Result, id: string, change: (table: Table) => Partial<Table>): Result {
  const tables = result.tables.map((table) => (table.id === id ? { ...table, ...change(table) } : table));
  return { ...result, tables };
}

const ofAttribution: Upgrade = (result, assumption, nouns) => {
  const rowsOf = (wanted: string): readonly Row[] =>
    result.tables.find(({ id }) => id === wanted)?.rows ?? [];
  const ranked = groupBy(rowsOf('candidates'), ({ document }) => document);
  const answers = rowsOf('answers').map((row) => {
    const [nearest, ...rest] = ranked.get(row.document) ?? [];
    const [given, isNamed] = [Number(row.probability), namesCandidate(row.verdict)];
    // The candidates' probabilities were those of a closed set, whatever the answer's was.
    const among = Number(nearest.probability);
    const probability = row.author === OUTSIDER ? (1 - given) * among : given;
    const isRuledOut = row.verdict === 'none of these authors';
    const isVouched =
      row.validated_accuracy !== null && !isRuledOut && row.verdict !== 'resembles no candidate';
    return {
      candidates: [
        { ...nearest, probability },
        ...rest.map((own) => ({ ...own, probability: Number(own.probability) * (probability / among) })),
      ],
      row: {
        ...row,
        ...(!isNamed && { author: isRuledOut ? OUTSIDER : null, probability: null, runner_up: null }),
        validated_accuracy: isVouched ? Math.min(1, Number(row.validated_accuracy)) : null,
        nearest: nearest.author,
        nearest_probability: probability,
        assumption,
        note: null,
      },
    };
  });
  const answered = changed(
    { ...result, summary: { ...result.summary, referenceAuthors: 0 } },
    'answers',
    () => ({
      columns: answerColumns(nouns),
      rows: answers.map(({ row }) => row),
    }),
  );
  return changed(answered, 'candidates', () => ({
    note: CANDIDATES_NOTES[assumption],
    rows: answers.flatMap(({ candidates }) => candidates),
  }));
};

const ofAgreement: Upgrade = ({ summary, ...rest }) => {
  const author = namesCandidate(summary.verdict) ? summary.author : null;
  return changed(
    { ...rest, summary: { ...summary, author, nearest: summary.author } },
    'agreement',
    ({ rows }) => ({
      columns: AGREEMENT_COLUMNS,
      rows: rows.map(({ method, author, agrees }) => ({ method, nearest: author, agrees })),
    }),
  );
};

const ofLabels: Upgrade = (result, assumption) =>
  changed(result, 'answers', ({ rows }) => ({
    columns: LABEL_COLUMNS,
    rows: rows.map((row) => ({
      ...row,
      ...(!namesCandidate(row.verdict) && row.verdict !== 'given' && { label: null, probability: null }),
      nearest: row.label,
      nearest_probability: row.probability,
      assumption,
      note: null,
    })),
  }));

const withNearest = ({ columns, rows }: Table): Partial<Table> => ({
  columns: [...columns, NEAREST],
  rows: rows.map((row) => ({
    ...row,
    ...(!namesCandidate(row.verdict) && { author: null, probability: null }),
    nearest: row.author,
  })),
});
const ofRolling: Upgrade = (result) =>
  changed(changed(result, 'stretches', withNearest), 'windows', withNearest);
const asItWas: Upgrade = (result) => result;

const UPGRADES: Readonly<Partial<Record<string, Upgrade>>> = {
  attribute: ofAttribution,
  agreement: ofAgreement,
  classify: ofLabels,
  rolling: ofRolling,
  evidence: asItWas,
  evaluate: asItWas,
  ablate: asItWas,
  sweep: asItWas,
  'mosteller-wallace': asItWas,
  'sparse-svm': asItWas,
};

/** A run with the assumption that it was made under, and with no name where its verdict gave none. */
function withAssumption<Run extends StoredResult>(run: Run): Run {
  const upgrade = Object.hasOwn(UPGRADES, run.study) && UPGRADES[run.study];
  if (!upgrade || 'assumption' in run.result.summary) return run;
  const study = studyNamed(run.study);
  const { openSet, ...others } = run.options;
  const settled = { ...others, closedSet: openSet !== true };
  const assumption = assumptionOf(settled);
  const nouns = takesLabels(study, others) ? CLASSES : AUTHORS;
  const { headline, summary, ...rest } = upgrade(run.result, assumption, nouns);
  return {
    ...run,
    options: 'closedSet' in study.options.shape ? settled : others,
    result: { ...rest, headline: `${headline} ${assumedIn(settled)}`, summary: { ...summary, assumption } },
  };
}

const regraded = (row: Row): Row =>
  namesCandidate(row.verdict) && Number(row.probability) > 0.5
    ? { ...row, verdict: strengthOfProbability(Number(row.probability)) }
    : row;

/** Probabilities were once graded on a scale of their own, by which 95% was strong. */
function onOneScale({ headline, summary, tables, ...rest }: Result): Result {
  const sole = [summary, ...(tables.at(0)?.rows.slice(0, 1) ?? [])].find(({ verdict }) =>
    namesCandidate(verdict),
  );
  const told = ({ verdict }: Row): string => `: it is ${verdict}, with a probability`;
  return {
    ...rest,
    headline: sole ? headline.replace(told(sole), told(regraded(sole))) : headline,
    summary: regraded(summary),
    tables: tables.map((table) => ({ ...table, rows: table.rows.map(regraded) })),
  };
}

export function upToDate<Run extends StoredResult>(stored: Run): Run {
  const run = withAssumption(stored);
  return Object.hasOwn(UPGRADES, run.study) ? { ...run, result: onOneScale(run.result) } : run;
}
