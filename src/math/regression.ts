import { dot, mean } from './statistics.ts';

export interface Line {
  readonly slope: number;
  readonly intercept: number;
  /** The share of y's variance that the line explains. */
  readonly rSquared: number;
}

/** The least-squares line. There is none unless x varies. */
export function fitLine(x: readonly number[], y: readonly number[]): Line | undefined {
  const [meanX, meanY] = [mean(x), mean(y)];
  const [dx, dy] = [x.map((value) => value - meanX), y.map((value) => value - meanY)];
  const [xx, xy, yy] = [dot(dx, dx), dot(dx, dy), dot(dy, dy)];
  if (xx === 0) return undefined;
  return { slope: xy / xx, intercept: meanY - (meanX * xy) / xx, rSquared: yy ? xy ** 2 / (xx * yy) : 1 };
}
