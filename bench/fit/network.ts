import { rowProducts } from '../../src/math/dense.ts';
import { range } from '../../src/math/lists.ts';
import { stack, transposed, type Matrix } from '../../src/math/matrix.ts';
import { seeded } from '../../src/math/random.ts';
import { mean, quantile, sum } from '../../src/math/statistics.ts';
import type { Inputs } from '../../src/validation/open-set/inputs.ts';
import type { Network } from '../../src/validation/open-set/network.ts';
import { minimise } from './minimise.ts';

export interface Example {
  readonly inputs: Inputs;
  readonly weight: number;
  /** Returns the loss at these outputs, and overwrites them with its gradient. */
  loss(outputs: Float64Array): number;
}

export interface Shape {
  readonly outputs: number;
  readonly hidden: number;
  readonly penalty: number;
  readonly steps?: number;
}

const TAIL = 0.001;
const STEPS = 80;
const rounded = (value: number): number => Number(value.toPrecision(4));

function columnOf(
  examples: readonly Example[],
  name: string,
): { name: string; range: number[]; centre: number; spread: number; values: Float32Array } {
  const raw = Float32Array.from(examples, ({ inputs }) => inputs[name]);
  const [low, high] = [TAIL, 1 - TAIL].map((share) => rounded(quantile(raw, share)));
  const kept = raw.map((value) => Math.min(high, Math.max(low, value)));
  const centre = mean(kept);
  const spread = Math.sqrt(mean(kept.map((value) => (value - centre) ** 2))) || 1;
  return { name, range: [low, high], centre, spread, values: kept.map((value) => (value - centre) / spread) };
}

/** Least weighted loss, with a ridge penalty on the weights of the z-scored inputs. */
export function fitNetwork(
  examples: readonly Example[],
  { outputs, hidden, penalty, steps = STEPS }: Shape,
): Network {
  const columns = Object.keys(examples[0].inputs).map((name) => columnOf(examples, name));
  const byInput = stack(
    [...columns.map(({ values }) => values), new Float32Array(examples.length).fill(1)].map(
      (values): Matrix => ({ rows: 1, columns: examples.length, values }),
    ),
  );
  const byExample = transposed(byInput);
  const [units, width, total] = [outputs + hidden, byInput.rows, sum(examples.map(({ weight }) => weight))];
  const second = units * width;
  const random = seeded(1);
  const start = Float64Array.from({ length: second + hidden * outputs }, () =>
    hidden ? 0.3 * (random() - 0.5) : 0,
  );
  const out = new Float64Array(outputs);
  const point = minimise(
    (at, gradient) => {
      const sums = rowProducts(byExample, {
        rows: units,
        columns: width,
        values: Float32Array.from(at.subarray(0, second)),
      });
      const cells = sums.values;
      let loss = 0;
      examples.forEach((example, row) => {
        const [first, share] = [row * units, example.weight / total];
        for (let k = 0; k < outputs; k++) out[k] = cells[first + k];
        for (let unit = 0; unit < hidden; unit++) {
          const value = (cells[first + outputs + unit] = Math.tanh(cells[first + outputs + unit]));
          for (let k = 0; k < outputs; k++) out[k] += value * at[second + unit * outputs + k];
        }
        loss += share * example.loss(out);
        for (let k = 0; k < outputs; k++) cells[first + k] = out[k] *= share;
        for (let unit = 0; unit < hidden; unit++) {
          const value = cells[first + outputs + unit];
          let slope = 0;
          for (let k = 0; k < outputs; k++) {
            gradient[second + unit * outputs + k] += out[k] * value;
            slope += out[k] * at[second + unit * outputs + k];
          }
          cells[first + outputs + unit] = slope * (1 - value * value);
        }
      });
      gradient.set(rowProducts(transposed(sums), byInput).values);
      return loss;
    },
    start,
    penalty,
    steps,
  );
  const weightsOf = (input: number): number[] =>
    range(units).map((unit) => rounded(point[unit * width + input] / columns[input].spread));
  const inputs = columns.map((own, input) => ({ ...own, weights: weightsOf(input) }));
  return {
    inputs: Object.fromEntries(
      inputs.map(({ name, range: limits, weights }) => [name, { range: limits, weights }]),
    ),
    biases: range(units).map((unit) =>
      rounded(
        point[unit * width + width - 1] - sum(inputs.map(({ centre, weights }) => centre * weights[unit])),
      ),
    ),
    hidden: range(hidden).map((unit) =>
      range(outputs).map((k) => rounded(point[second + unit * outputs + k])),
    ),
  };
}
