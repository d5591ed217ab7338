import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { normalise } from '../../src/text/normalise.ts';
import { tagsOf } from '../../src/text/tags.ts';
import { hasShared, sharedPath } from '../shared.ts';
import { SEEDED, prose } from './prose.ts';

const shown = (text) =>
  tagsOf(text, 'en')
    .map(({ tag, start, end }) => `${text.slice(start, end)}/${tag}`)
    .join(' ');

async function freshTagger() {
  vi.resetModules();
  return (await import('../../src/text/tags.ts')).tagsOf;
}

test('each tag lies on its word', () => {
  expect(shown('The old man’s dog didn’t bark.\nShe slept.')).toBe(
    'The/DET old/ADJ man/NOUN ’s/PART dog/NOUN did/AUX n’t/PART bark/VERB ./PUNCT She/PRON slept/VERB ./PUNCT',
  );
});

test('a word wrapped at its hyphen keeps its place, and so do the words after it', () => {
  expect(shown('The co- op is well- known here').replaceAll('- ', '-')).toBe(
    shown('The co-op is well-known here'),
  );
});

test('the places of the tags cover the text, in order', () =>
  fc.assert(
    fc.property(prose, (text) => {
      const covered = tagsOf(text, 'en').map(({ start, end }) => text.slice(start, end));
      expect(covered.join('').replaceAll(' ', '')).toBe(text.replaceAll(' ', ''));
    }),
    SEEDED,
  ));

test('no text changes the tags of a later one', async () => {
  const texts = [
    "Then Zorblat's dog and Zorblat'd go.",
    "Type 'I LOVE' now",
    "and said: 'I can, 'I'",
    "He said, ''I wish so.'",
    'so late T.T... go',
    'late T.T.. go',
    'the U.K. exposure, U.K.-based',
    'see u 2dy at noon',
    'u.2dy at noon',
    'S0ry..N r u',
    'S0ry.. ok S0ry.',
  ];
  const [forwards, backwards] = [await freshTagger(), await freshTagger()];
  const first = texts.map((text) => forwards(text));
  expect(texts.map((text) => forwards(text))).toEqual(first);
  expect(
    texts
      .toReversed()
      .map((text) => backwards(text))
      .reverse(),
  ).toEqual(first);
});

test('a huge run without spaces is passed over, and the words after it keep their places', () => {
  expect(shown(`See ${'aB3-'.repeat(100_000)} in the file`)).toMatch(
    /^See\S+ .{200,600} in\/ADP the\/DET file\/NOUN$/,
  );
});

describe.skipIf(!hasShared)('on the English Web Treebank', () => {
  function treebank() {
    const blocks = readFileSync(sharedPath('corpora/pos/en_ewt-ud-test.conllu'), 'utf8').trim().split('\n\n');
    return blocks.map((block) => ({
      text: normalise(/^# text = (.*)$/m.exec(block)[1]),
      words: [...block.matchAll(/^\d+\t(.+?)\t.+?\t(\w+)\t/gm)].map(([, form, tag]) => ({ form, tag })),
    }));
  }

  test('raw sentences get most gold tags, a word split otherwise counting as wrong', () => {
    let [right, all] = [0, 0];
    for (const { text, words } of treebank()) {
      const found = new Map(tagsOf(text, 'en').map(({ start, end, tag }) => [`${start}-${end}`, tag]));
      let end = 0;
      for (const { form, tag } of words) {
        const start = text.indexOf(form, end);
        if (start >= 0) end = start + form.length;
        if (found.get(`${start}-${end}`) === tag) right++;
        all++;
      }
    }
    expect(all).toBe(25_094);
    expect(right / all).toBeGreaterThan(0.87);
  });

  test('the order of the sentences changes no tag', async () => {
    const texts = treebank().map(({ text }) => text);
    const [forwards, backwards] = [await freshTagger(), await freshTagger()];
    const first = texts.map((text) => JSON.stringify(forwards(text)));
    const second = texts
      .toReversed()
      .map((text) => JSON.stringify(backwards(text)))
      .reverse();
    expect(texts.filter((_, index) => first[index] !== second[index])).toEqual([]);
  });
});
