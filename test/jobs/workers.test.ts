import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { workerFile } from '../../src/jobs/worker-file.ts';

// Node aborts if a thread is stopped while it requires an ES module.
test.each(['job-worker', 'task-worker'] as const)('%s loads where no ES module may be required', (name) => {
  const script = 'require(process.argv[1]).then((handler) => console.log(typeof handler))';
  const words = ['--no-experimental-require-module', '-e', script, fileURLToPath(workerFile(name))];
  expect(execFileSync(process.execPath, words, { encoding: 'utf8' })).toBe('function\n');
});
