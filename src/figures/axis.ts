import { scaleLinear } from 'd3-scale';
import { shown } from '../core/cell.ts';
import { range } from '../math/lists.ts';
import type { Column } from '../studies/result.ts';
import { isShare } from './data.ts';
import { PAPER } from './palette.ts';

/** All that an axis shows, whatever its length. */
export interface Axis {
  readonly title: string;
  readonly min: number;
  readonly max: number;
  readonly isLogarithmic: boolean;
  /** `colour` is that of the tick's grid line. */
  readonly ticks: readonly { readonly value: number; readonly text: string; readonly colour: string }[];
}

const STEPS = 5;

/** The least and the greatest. Rounding keeps a share of 1.0000000000000002 from adding a step to its axis. */
export function extentOf(values: readonly number[]): number[] {
  const finite = values.filter(Number.isFinite);
  return [Math.min, Math.max].map((pick) =>
    Number(finite.reduce((a, b) => pick(a, b), finite[0] ?? 0).toPrecision(12)),
  );
}

/** From the last tick at or below `low` to the first at or above `high`. */
function trimmed(ticks: readonly number[], low: number, high: number): number[] {
  return ticks.slice(
    ticks.findLastIndex((tick) => tick <= low),
    1 + ticks.findIndex((tick) => tick >= high),
  );
}

/** About so many steps between round numbers, of which the outer ones hold all the values. */
export function roundTicks(values: readonly number[], steps = STEPS): number[] {
  const [low, high] = extentOf(values);
  const top = high > low ? high : low + (Math.abs(low) || 1);
  return trimmed(scaleLinear().domain([low, top]).nice(steps).ticks(steps), low, top);
}

/** The ones, twos and fives around the values. Where those would crowd, only the powers of ten are named. */
function logTicks(column: Column, values: readonly number[]): Axis['ticks'] {
  const [low, high] = values.length > 0 ? extentOf(values) : [1, 1];
  const top = high > low ? high : 10 * low;
  const first = Math.floor(Math.log10(low)) - 1;
  const powers = range(Math.ceil(Math.log10(top)) - first + 1).map((at) => Number(`1e${first + at}`));
  const all = ticksOf(
    column,
    trimmed(
      powers.flatMap((power) => [power, 2 * power, 5 * power]),
      low,
      top,
    ),
  );
  if (top / low <= 100) return all;
  return all.flatMap((tick, at) => {
    if (powers.includes(tick.value)) return tick;
    return at === 0 || at === all.length - 1 ? { ...tick, text: '' } : [];
  });
}

function ticksOf(column: Column, values: readonly number[]): Axis['ticks'] {
  const format = column.format === 'points' ? 'points' : 'number';
  return values.map((value) => ({
    value,
    text: isShare(column) ? `${shown(100 * value, 'number')}%` : shown(value, format),
    colour: value === 0 ? PAPER.muted : PAPER.line,
  }));
}

/** An axis between round numbers that holds all the values. */
export function axisAround(column: Column, values: readonly number[], isLogarithmic = false): Axis {
  const ticks = isLogarithmic
    ? logTicks(
        column,
        values.filter((value) => value > 0),
      )
    : ticksOf(column, roundTicks(values));
  const [min, max] = [ticks[0].value, ticks[ticks.length - 1].value];
  return { title: column.label, min, max, isLogarithmic, ticks };
}

export function axisBetween(column: Column, min: number, max: number, steps: number): Axis {
  const ticks = scaleLinear().domain([min, max]).ticks(steps);
  return { title: column.label, min, max, isLogarithmic: false, ticks: ticksOf(column, ticks) };
}
