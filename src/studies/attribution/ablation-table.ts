import { listed, percent } from '../../core/wording.ts';
import { pairedInterval } from '../../math/statistics.ts';
import { type Outcome, macroF1, rightCount } from '../../validation/metrics.ts';
import { nominal, points, share } from '../common/columns.ts';
import { tableOf, type RowOf, type Table } from '../result.ts';

/** A family or a feature. */
export interface Removal {
  readonly id: string;
  readonly label: string;
  readonly kind: 'family' | 'feature';
  readonly features: readonly string[];
}

type AblationRow = RowOf<typeof COLUMNS> & { readonly label: string };
const BLANK = {
  accuracy: null,
  macro_f1: null,
  change: null,
  low: null,
  high: null,
  finding: null,
  kind: null,
};

export function rowOf(
  removal: Removal,
  all: readonly Outcome[],
  without?: readonly Outcome[],
  alone?: readonly Outcome[],
): AblationRow {
  const base = { ...BLANK, removed: removal.id, label: removal.label, kind: removal.kind };
  const ofAlone = {
    alone_accuracy: alone ? rightCount(alone) / all.length : null,
    alone_macro_f1: alone ? macroF1(alone) : null,
  };
  if (!without) return { ...base, ...ofAlone, finding: 'nothing is left without it' };
  const isRight = ({ truth, predicted }: Outcome): boolean => truth === predicted;
  const gained = without.filter((outcome, text) => isRight(outcome) && !isRight(all[text])).length;
  const lost = without.filter((outcome, text) => !isRight(outcome) && isRight(all[text])).length;
  const [low, high] = pairedInterval(gained, lost, all.length);
  const finding = high < 0 ? 'helps' : low > 0 ? 'harms' : 'no clear effect';
  const change = (gained - lost) / all.length;
  return {
    ...base,
    ...ofAlone,
    accuracy: rightCount(without) / all.length,
    macro_f1: macroF1(without),
    change,
    ...(alone ? { low, high, finding } : { finding: 'not found in the texts' }),
  };
}

export function headlineOf(rows: readonly AblationRow[], accuracy: number, scheme: string): string {
  const named = (finding: string): string[] =>
    rows.filter((row) => row.finding === finding).map(({ label }) => label);
  const [helps, harms] = [named('helps'), named('harms')];
  return [
    `With all features and ${scheme}, accuracy is ${percent(accuracy)}.`,
    helps.length > 0
      ? `It falls clearly without ${listed(helps)}.`
      : 'No one removal lowers it by more than noise.',
    ...(harms.length > 0 ? [`It rises clearly without ${listed(harms)}.`] : []),
  ].join(' ');
}

const COLUMNS = [
  nominal('removed', 'Removed'),
  share('accuracy', 'Accuracy'),
  share('macro_f1', 'Macro F1'),
  points('change', 'Change', 'In accuracy, in percentage points, on the same texts and folds.'),
  points('low', 'From', 'The lower end of the paired 95% interval of the change.'),
  points('high', 'To', 'The upper end of the paired 95% interval of the change.'),
  nominal('finding', 'Finding', 'It helps or harms only if the interval leaves out zero.'),
  share('alone_accuracy', 'Accuracy alone', 'With this and nothing else.'),
  share('alone_macro_f1', 'Macro F1 alone'),
  nominal('kind', 'Kind'),
  nominal('label', 'Name'),
];

export function ablationTable(rows: readonly AblationRow[], accuracy: number, macro_f1: number): Table {
  const none = { removed: 'none', label: 'All features kept', alone_accuracy: null, alone_macro_f1: null };
  return tableOf('ablation', 'What each family and feature adds', {
    note: 'Features overlap, so one that does well alone may not be missed when it is removed.',
    columns: COLUMNS,
    rows: [{ ...BLANK, ...none, accuracy, macro_f1 }, ...rows],
    charts: [
      {
        kind: 'bars',
        id: 'removed',
        title: 'Change in accuracy when removed',
        label: 'label',
        values: ['change'],
        interval: ['low', 'high'],
      },
      { kind: 'bars', id: 'alone', title: 'Accuracy alone', label: 'label', values: ['alone_accuracy'] },
    ],
  });
}
