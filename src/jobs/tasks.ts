import { CASE_TASKS } from '../case/tasks.ts';
import type { Compute, Task } from '../core/compute.ts';
import { errorOf, failureOf, type Failure } from '../core/problem.ts';
import { CORPUS_TASKS } from '../corpus/tasks.ts';
import { makeReport } from '../report/make.ts';
import { runStudy } from '../studies/run.ts';
import { STUDIES } from '../studies/studies.ts';

const TASKS: readonly Task[] = [
  runStudy,
  makeReport,
  ...CORPUS_TASKS,
  ...CASE_TASKS,
  ...STUDIES.flatMap((study) => study.tasks ?? []),
];

/** A task as it is sent to another thread. */
export interface TaskRequest {
  readonly task: string;
  readonly input: unknown;
}

/** One of several requests, which more than one thread may come to. `claims` is in shared memory. */
export interface SharedRequest extends TaskRequest {
  readonly claims: Int32Array;
  readonly index: number;
}

/** True for the first thread to ask. */
export function claim({ claims, index }: Pick<SharedRequest, 'claims' | 'index'>): boolean {
  return Atomics.exchange(claims, index, 1) === 0;
}

export type Outcome = { readonly output: unknown } | { readonly failure: Failure };

export async function runTask({ task: id, input }: TaskRequest, compute: Compute): Promise<Outcome> {
  try {
    const task = TASKS.find((candidate) => candidate.id === id);
    if (!task) throw new Error(`The task "${id}" is in no list of tasks.`);
    return { output: await task.run(input as never, compute) };
  } catch (error) {
    return { failure: failureOf(error) };
  }
}

export function outputOf<Output>(outcome: Outcome): Output {
  if ('failure' in outcome) throw errorOf(outcome.failure);
  return outcome.output as Output;
}
