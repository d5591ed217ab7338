import type { Task } from '../core/compute.ts';

/** Gets a whole task done: as a job for the window, or on the command line's own pool. */
export type Runner = <Input, Output>(task: Task<Input, Output>, input: Input) => Promise<Output>;
