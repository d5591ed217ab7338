/** One measurement, ready to print. */
export interface Figure {
  readonly what: string;
  readonly measured: string;
  readonly target?: string;
}

/** A group of measurements, which `npm run bench -- NAME` runs by itself. */
export interface Suite {
  readonly name: string;
  run(): AsyncIterable<Figure>;
}
