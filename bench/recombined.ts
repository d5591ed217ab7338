import { mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from '../src/math/lists.ts';
import { seeded } from '../src/math/random.ts';
import { corpus, scratch } from './places.ts';

/** Each text of a folder, as its sentences. The stories of c50 have one a line. */
function sentencesIn(folder: string): string[][] {
  return readdirSync(folder)
    .sort()
    .map((file) => readFileSync(join(folder, file), 'utf8').trim().split(/\r?\n/));
}

/**
 * A folder of known texts that all differ, made of sentences drawn from the stories of one c50 author each. Every
 * author is parted into `parts` authors, who share no story, and each of those gets `texts` texts.
 */
export function recombined(name: string, parts: number, texts: number): string {
  const folder = scratch(name);
  const random = seeded(1);
  for (const author of readdirSync(corpus('c50', 'known')).sort()) {
    const all = sentencesIn(corpus('c50', 'known', author));
    for (const part of range(parts)) {
      const stories = all.filter((_, story) => story % parts === part);
      const sentences = stories.flat();
      const own = join(folder, `${author}${part}`);
      mkdirSync(own);
      for (const text of range(texts)) {
        const drawn = stories[text % stories.length].map(
          () => sentences[Math.floor(random() * sentences.length)],
        );
        writeFileSync(join(own, `${text}.txt`), drawn.join('\n'));
      }
    }
  }
  return folder;
}
