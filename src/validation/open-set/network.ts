import type { Inputs } from './inputs.ts';

/**
 * A multilayer perceptron with one hidden layer of tanh units, and direct connections beside it. Each list of weights has
 * those for the outputs first, and then those for the hidden units. With no hidden units it is a linear model.
 */
export interface Network {
  /** An input is kept within the range that the fit saw. */
  readonly inputs: Readonly<
    Record<string, { readonly range: readonly number[]; readonly weights: readonly number[] }>
  >;
  readonly biases: readonly number[];
  /** From each hidden unit to the outputs. */
  readonly hidden: readonly (readonly number[])[];
}

export function outputsOf({ inputs, biases, hidden }: Network, values: Inputs): number[] {
  const sums = [...biases];
  for (const [
    name,
    {
      range: [low, high],
      weights,
    },
  ] of Object.entries(inputs)) {
    const value = Math.min(high, Math.max(low, values[name]));
    if (Number.isNaN(value)) throw new Error(`The input "${name}" is no number.`);
    weights.forEach((weight, unit) => (sums[unit] += weight * value));
  }
  const outputs = sums.splice(0, sums.length - hidden.length);
  hidden.forEach((weights, unit) =>
    weights.forEach((weight, at) => (outputs[at] += weight * Math.tanh(sums[unit]))),
  );
  return outputs;
}
