import { describe, expect, test } from 'vitest';
import { countSequences } from '../../src/features/counter.ts';
import { range } from '../../src/math/lists.ts';
import { fitKneserNey, tokenProbabilities } from '../../src/methods/ngram/kneser-ney.ts';
import { traceAmong } from '../../src/methods/ngram/tracing.ts';
import { tokenScorer } from '../../src/methods/verification/lambda-g.ts';
import { mask, widespread } from '../../src/methods/verification/masking.ts';
import { partialDelta } from '../../src/methods/verification/partial-delta.ts';
import { VERIFIERS } from '../../src/methods/verification/verifiers.ts';
import { maskedSentences, toMaskable } from '../../src/text/maskable.ts';
import { clerk } from './clerks.ts';

const NONE = new Set<number>();
const plain = (text) => mask(toMaskable([text], { masking: 'none' }), NONE);
const masked = (text, rule, kept = NONE) =>
  maskedSentences(toMaskable([text], rule), kept)
    .map(([, own]) => own)
    .join(' ');

describe('masking', () => {
  const ENGLISH = { masking: 'tagger', language: 'en' } as const;

  test('by the tagger keeps the grammar and hides the subject', () => {
    expect(masked('However, Alice sold the red bicycle for 300 dollars!', ENGLISH)).toBe(
      'However, ‹name› ‹verb› the ‹adjective› ‹noun› for ‹number› ‹noun›!',
    );
  });

  test('leaves no trace of the subject for a method to see', () => {
    const [first, second] = [
      'Alice sold the bicycle for 300 dollars.',
      'Robert bought the elephant for 125 pounds.',
    ];
    expect(mask(toMaskable([first], ENGLISH), NONE)).toEqual(mask(toMaskable([second], ENGLISH), NONE));
  });

  test('by frequent words needs no list, and keeps what three authors use', () => {
    const rule = { masking: 'frequent-words' } as const;
    const authors = ['mutta koira juoksee', 'mutta kissa', 'mutta koira koira koira'];
    const kept = widespread(
      authors.map((text) => toMaskable([text], rule)),
      100,
    );
    expect(masked('Mutta koira näki Liisan.', rule, kept)).toBe('Mutta ‹word› ‹word› ‹Word›.');
  });
});

test('n-gram tracing counts each distinct n-gram once', () => {
  const texts = ['xbax', 'ababc'].map((text) => Int32Array.from(Buffer.from(text)));
  expect(traceAmong(countSequences(texts, 2), 1)[0][0]).toBe(1 / 3);
});

test('LambdaG scores a token by its log probability under the candidate less that under the reference', () => {
  const [reference, own, text] = ['the cat sat .', 'the cat the cat .', 'the cat the .'].map(plain);
  const samples = [...range(12).map(() => reference), own];
  const scores = tokenScorer({ texts: [], samples, references: 12, trials: [], seed: 1 })(text)({
    text: 0,
    sample: 12,
  });
  // Four tokens, the end mark and the unknown token.
  const [above, below] = [own, reference].map(({ tokens }) =>
    tokenProbabilities(fitKneserNey(tokens, 10, 6), text.tokens),
  );
  expect([...scores]).toEqual(
    [...above].map((chance, at) => expect.closeTo(Math.log(chance / below[at]), 9)),
  );
});

test('Partial Delta leaves a validation’s two authors out as if they had never been among the reference', () => {
  const samples = range(20).map((writer) => plain(clerk(writer, 0, 1500)));
  const texts = [plain(clerk(19, 1, 400))];
  const score = (references, writer) =>
    partialDelta.score({ texts, samples, references, trials: [{ text: 0, sample: 18, writer }], seed: 1 })[0];
  // Only the choice and the scale of the features differ.
  expect(score(20, 19)).toBeCloseTo(score(18, undefined), 1);
});

describe.each(VERIFIERS)('$id', (verifier) => {
  const samples = range(14).map((writer) => plain(clerk(writer, 0, 800)));
  const texts = [12, 13].map((writer) => plain(clerk(writer, 1, 400)));
  const trials = [0, 1].flatMap((text) => [12, 13].map((sample) => ({ text, sample })));
  const comparison = { texts, samples, references: 12, trials, seed: 1 };

  test('scores the author above another', () => {
    const [first, wrong, alsoWrong, second] = verifier.score(comparison);
    expect(Math.min(first, second)).toBeGreaterThan(Math.max(wrong, alsoWrong));
  });

  test('scores a trial alone as it does among others', () => {
    const alone = {
      ...comparison,
      texts: [texts[1]],
      samples: samples.toSpliced(12, 1),
      trials: [{ text: 0, sample: 12 }],
    };
    expect(verifier.score(alone)[0]).toBeCloseTo(verifier.score(comparison)[3], 6);
  });

  test('gives a number for a lone mark and for identical samples', () => {
    const odd = { ...comparison, texts: [plain('?'), texts[0]], samples: samples.map(() => samples[0]) };
    expect([...verifier.score(odd)].filter((score) => !Number.isFinite(score))).toEqual([]);
  });
});
