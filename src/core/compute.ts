import { hash } from 'node:crypto';

/** Work that any thread can do. Its input and output are plain data, and it must not change its input. */
export interface Task<Input = never, Output = unknown> {
  readonly id: string;
  run(input: Input, compute: Compute): Output | Promise<Output>;
}

export interface Progress {
  readonly stage: string;
  readonly done: number;
  readonly total: number;
}

/** How the engine gets work done, without knowing about threads. No result may depend on `threads`. */
export interface Compute {
  readonly threads: number;
  /** Bytes that a job may use. */
  readonly memory: number;
  /** Runs a task on each input, and returns the outputs in the same order. `stage` names the work for the user. */
  map<Input, Output>(task: Task<Input, Output>, inputs: readonly Input[], stage: string): Promise<Output[]>;
  /** Returns what `make` gave for this key in an earlier job, if that is still held. The key must name every input. */
  remember<T>(key: string, make: () => Promise<T>): Promise<T>;
}

/** A key for `remember`, of a kind of result and all that it depends on. */
export const keyOf = (kind: string, ...inputs: unknown[]): string =>
  `${kind} ${hash('sha256', JSON.stringify(inputs))}`;

export function defineTask<Input, Output>(
  id: string,
  run: (input: Input, compute: Compute) => Output | Promise<Output>,
): Task<Input, Output> {
  return { id, run };
}

/** Does everything in the calling thread, and remembers nothing. */
export const serial: Compute = {
  threads: 1,
  memory: Infinity,
  async map(task, inputs) {
    const outputs = [];
    for (const input of inputs) outputs.push(await task.run(input, serial));
    return outputs;
  },
  remember: (_key, make) => make(),
};
