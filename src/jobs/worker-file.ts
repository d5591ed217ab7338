/** Where the build puts a worker's script: beside the bundle that this code is part of. */
export function workerFile(name: 'job-worker' | 'task-worker'): string {
  // Tests run the source, and find the workers in the build.
  const folder = import.meta.url.endsWith('.ts') ? '../../dist/node/' : './';
  return new URL(`${folder}${name}.cjs`, import.meta.url).href;
}
