import { dot } from '../../src/math/statistics.ts';

/** Returns the loss at a point, and adds its gradient to `gradient`, which starts at 0. */
export type Loss = (point: Float64Array, gradient: Float64Array) => number;

const MEMORY = 12;
const LEAST_GAIN = 1e-7;
const LEAST_STEP = 1e-8;

function addTo(target: Float64Array, source: Float64Array, factor: number): void {
  for (let at = 0; at < target.length; at++) target[at] += factor * source[at];
}

/** Limited-memory BFGS with backtracking, on a loss plus half of `penalty` times the squared length of the point. */
export function minimise(loss: Loss, start: Float64Array, penalty: number, steps = 200): Float64Array {
  const at = (point: Float64Array): { point: Float64Array; value: number; gradient: Float64Array } => {
    const gradient = new Float64Array(point.length);
    const value = loss(point, gradient) + (penalty * dot(point, point)) / 2;
    addTo(gradient, point, penalty);
    return { point, value, gradient };
  };
  let here = at(start);
  let history: { move: Float64Array; change: Float64Array; curvature: number }[] = [];
  for (let step = 0; step < steps; step++) {
    const direction = here.gradient.map((slope) => -slope);
    const shares = history.map(({ move, change, curvature }) => {
      const share = dot(move, direction) / curvature;
      addTo(direction, change, -share);
      return share;
    });
    const scale = history.length > 0 ? history[0].curvature / dot(history[0].change, history[0].change) : 1;
    addTo(direction, direction, scale - 1);
    for (const [age, { move, change, curvature }] of [...history.entries()].reverse())
      addTo(direction, move, shares[age] - dot(change, direction) / curvature);
    const { point, value, gradient } = here;
    for (let length = 1; here.point === point; length /= 2) {
      if (length < LEAST_STEP) return point;
      const next = at(point.map((own, axis) => own + length * direction[axis]));
      if (next.value <= value + 1e-4 * length * dot(gradient, direction)) here = next;
    }
    if (value - here.value < LEAST_GAIN * Math.abs(value)) break;
    const move = here.point.map((own, axis) => own - point[axis]);
    const change = here.gradient.map((own, axis) => own - gradient[axis]);
    const curvature = dot(move, change);
    if (curvature > 0) history = [{ move, change, curvature }, ...history].slice(0, MEMORY);
  }
  return here.point;
}
