import { expect, test } from 'vitest';
import { recentResults } from '../../src/jobs/recent-results.ts';

/** The keys that had to be made, of those asked for in turn. */
async function made(room: number, bytes: number, keys: string): Promise<string> {
  const remember = recentResults(room);
  let misses = '';
  for (const key of keys) await remember(key, async () => ((misses += key), [new Uint8Array(bytes)]));
  return misses;
}

test('the least recently used result goes once the room is full', async () => {
  expect(await made(400, 100, 'abcdaeab')).toBe('abcdeb');
});

test('three results are kept however large', async () => {
  expect(await made(400, 5000, 'abcabcda')).toBe('abcda');
});
