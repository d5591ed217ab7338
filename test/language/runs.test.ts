import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderOf, publius } from '../corpus/files.ts';
import { story } from './stories.ts';

test('the tools keep their runs in a case, repeat them, and describe them in a report', () => {
  const topics = ['farming', 'banking'];
  const known = topics.flatMap((topic, own) =>
    [1, 2, 3].map((at) => [`k/${topic}/${at}.txt`, story(10 * own + at, topic)]),
  );
  const folder = folderOf({ ...Object.fromEntries(known), 'q.txt': story(99, 'banking') });
  const run = (line) => {
    const { status, stdout, stderr } = publius(folder, ...line.split(' '));
    expect(status, `${line}: ${stderr}`).toBe(0);
    return stdout;
  };
  run('case create c');
  run('case add c --known k --questioned q.txt');
  for (const line of [
    'language',
    'classify --preset topic',
    'evaluate --preset topic --folds 3',
    'entropy',
    'summarise --text q.txt',
    'generate',
  ])
    run(`${line} --case c`);
  run('case repeat c 6');
  expect(run('case runs c --format csv')).toContain('6: identical');
  run('report --case c --out r.html');
  const report = readFileSync(join(folder, 'r.html'), 'utf8');
  expect(report).not.toMatch(/no description of this run|undefined/);
  for (const words of ['Sibun', 'name the right class', 'Kupiec', '[Generated]'])
    expect(report).toContain(words);
});
