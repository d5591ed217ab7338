import { listed, percent } from '../../core/wording.ts';
import { pairedInterval } from '../../math/statistics.ts';
import { type Outcome, macroF1, rightCount } from '../../validation/metrics.ts';
import { share } from '../common/columns.ts';
import type { Chart, Column, Row } from '../result.ts';

/** A family or a feature. */
export interface Piece {
  readonly id: string;
  readonly label: string;
  readonly kind: 'family' | 'feature';
  readonly features: readonly string[];
}

export function rowOf(
  piece: Piece,
  all: readonly Outcome[],
  without?: readonly Outcome[],
  alone?: readonly Outcome[],
): Row {
  const base = { removed: piece.id, label: piece.label, kind: piece.kind };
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

export function headlineOf(rows: readonly Row[], accuracy: number, scheme: string): string {
  const named = (finding: string): string[] =>
    rows.filter((row) => row.finding === finding).map(({ label }) => String(label));
  const [helps, harms] = [named('helps'), named('harms')];
  return [
    `With all features and ${scheme}, accuracy is ${percent(accuracy)}.`,
    helps.length > 0
      ? `It falls clearly without ${listed(helps)}.`
      : 'No one removal lowers it by more than noise.',
    ...(harms.length > 0 ? [`It rises clearly without ${listed(harms)}.`] : []),
  ].join(' ');
}

const points = (key: string, label: string, help: string): Column => ({ key, label, format: 'points', help });
export const COLUMNS: readonly Column[] = [
  { key: 'removed', label: 'Removed' },
  share('accuracy', 'Accuracy'),
  share('macro_f1', 'Macro F1'),
  points('change', 'Change', 'In accuracy, in percentage points, on the same texts and folds.'),
  points('low', 'From', 'The lower end of the paired 95% interval of the change.'),
  points('high', 'To', 'The upper end of the paired 95% interval of the change.'),
  { key: 'finding', label: 'Finding', help: 'It helps or harms only if the interval leaves out zero.' },
  share('alone_accuracy', 'Accuracy alone', 'With this and nothing else.'),
  share('alone_macro_f1', 'Macro F1 alone'),
  { key: 'kind', label: 'Kind' },
  { key: 'label', label: 'Name' },
];

export const CHARTS: readonly Chart[] = [
  {
    kind: 'bars',
    id: 'removed',
    title: 'Change in accuracy when removed',
    table: 'ablation',
    label: 'label',
    values: ['change'],
    interval: ['low', 'high'],
  },
  {
    kind: 'bars',
    id: 'alone',
    title: 'Accuracy alone',
    table: 'ablation',
    label: 'label',
    values: ['alone_accuracy'],
  },
];
