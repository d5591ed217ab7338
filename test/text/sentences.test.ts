import { expect, test } from 'vitest';
import { normalise } from '../../src/text/normalise.ts';
import { sentencesOf } from '../../src/text/sentences.ts';
import { endOf, tokenise } from '../../src/text/text.ts';

function sentences(raw) {
  const text = tokenise(normalise(raw));
  return sentencesOf(text).map(({ first, last }) => text.value.slice(text.starts[first], endOf(text, last)));
}

test.each([
  ['Mr. Jay paid $3.50.', 'He left.'],
  ['J. Jay came, e.g. on Monday.', 'So did I.', 'Then we left'],
  ['“Why?” she asked.', '“Because.”', 'He left!!!', '(Really.)'],
  ['See a.example now.', 'ok then.'],
  ['यह किताब है।', 'वह घर है।'],
])('%s …, also when hard-wrapped', (...expected) => {
  const line = expected.join(' ');
  expect(sentences(line)).toEqual(expected);
  const wrapped = sentences(line.replaceAll(' ', '\r\n'));
  expect(wrapped.map((sentence) => sentence.replaceAll('\n', ' '))).toEqual(expected);
});

test('a wide stop needs no space after it', () => {
  expect(sentences('我喜欢读书。他也喜欢！')).toEqual(['我喜欢读书。', '他也喜欢！']);
});

test('an empty text has none', () => expect(sentences('')).toEqual([]));
