export type Interval = readonly [low: number, high: number];

/** The normal quantile of a two-sided 95% interval. */
const Z_95 = 1.959964;

export function sum(values: ArrayLike<number>): number {
  let total = 0;
  for (let i = 0; i < values.length; i++) total += values[i];
  return total;
}

export function mean(values: ArrayLike<number>): number {
  return values.length ? sum(values) / values.length : 0;
}

export function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let total = 0;
  for (let i = 0; i < a.length; i++) total += a[i] * b[i];
  return total;
}

/** The value below which the given share lies, by linear interpolation. */
export function quantile(values: ArrayLike<number>, share: number): number {
  const sorted = Float64Array.from(values).sort();
  const place = share * (sorted.length - 1);
  const below = Math.floor(place);
  return sorted[below] + (place - below) * (sorted[Math.ceil(place)] - sorted[below]);
}

/** The index of the largest value; the first one in a tie. */
export function argMax(values: ArrayLike<number>): number {
  let best = 0;
  for (let i = 1; i < values.length; i++) if (values[i] > values[best]) best = i;
  return best;
}

/** Probabilities in proportion to exp(inverse temperature x score). */
export function softmax(scores: ArrayLike<number>, inverseTemperature = 1): Float64Array {
  const top = scores[argMax(scores)];
  const shares = new Float64Array(scores.length);
  let total = 0;
  for (let i = 0; i < shares.length; i++) {
    if (scores[i] > -Infinity) total += shares[i] = Math.exp(inverseTemperature * (scores[i] - top));
  }
  for (let i = 0; i < shares.length; i++) shares[i] /= total;
  return shares;
}

/** Wilson's 95% score interval for a proportion. */
export function wilsonInterval(successes: number, trials: number): Interval {
  const z2 = Z_95 ** 2;
  const centre = (successes + z2 / 2) / (trials + z2);
  const half = (Z_95 * Math.sqrt((successes * (trials - successes)) / trials + z2 / 4)) / (trials + z2);
  return [Math.max(0, centre - half), Math.min(1, centre + half)];
}

/**
 * A 95% interval for the change in a proportion measured twice on the same trials, from how many trials were
 * gained and how many lost. It is Bonett and Price's adjusted Wald interval, which stays wide when few changed.
 */
export function pairedInterval(gained: number, lost: number, trials: number): Interval {
  const [up, down] = [(gained + 1) / (trials + 2), (lost + 1) / (trials + 2)];
  const half = Z_95 * Math.sqrt((up + down - (up - down) ** 2) / (trials + 2));
  return [Math.max(-1, up - down - half), Math.min(1, up - down + half)];
}
