import { describe, expect, test } from 'vitest';
import { ocrMetadata } from '../../src/corpus/ocr/mark.ts';
import { range } from '../../src/math/lists.ts';
import { clerk } from '../verification/clerks.ts';
import { documentOf, known, questioned, rowsOf, study } from './documents.ts';

const scanned = (text, isCorrected = false) => ({ ...text, metadata: ocrMetadata(isCorrected) });
const textsBy = (role, author, writer, count) =>
  range(count).map((at) => documentOf(role, author, `${author}/${at}.txt`, clerk(writer, at, 250)));
const [ANN, BO] = [textsBy('known', 'Ann', 0, 6), textsBy('known', 'Bo', 1, 6)];
const LETTER = documentOf('questioned', '', 'letter.png', clerk(0, 50, 250));
const OTHER = documentOf('questioned', '', 'other.png', clerk(1, 50, 250));
const oneScanned = ([first, ...rest]) => [scanned(first), ...rest];
const CLOSED = { closedSet: true };

describe('Attribute', () => {
  const answerTo = async (documents) => {
    const result = await study('attribute', documents, CLOSED);
    return {
      ...(rowsOf(result).find(({ file }) => file === LETTER.name) as any),
      warnings: result.warnings.join('\n'),
    };
  };

  test('is not limited by corrected OCR, nor by another questioned scan, and marks both', async () => {
    const answer = await answerTo([...ANN, ...BO, scanned(LETTER, true), scanned(OTHER)]);
    expect(answer.note).not.toContain('OCR');
    expect(answer.warnings).toContain('Read by OCR, corrected: letter.png.');
    expect(answer.warnings).toMatch(/read by OCR and not corrected.*other\.png/);
  });

  test.each([
    ['the questioned text', [...ANN, ...BO, scanned(LETTER)]],
    ["the nearest candidate's texts", [...oneScanned(ANN), ...BO, LETTER]],
    ["a rival's texts", [...ANN, ...oneScanned(BO), LETTER]],
    ['every text', [...ANN, ...BO, LETTER].map((text) => scanned(text))],
  ])('is capped by uncorrected OCR in %s, and shows no spelling or punctuation', async (_, documents) => {
    const { author, probability, note } = await answerTo(documents);
    expect([author, note]).toEqual(['Ann', expect.stringContaining('uncorrected OCR')]);
    expect(probability).toBeLessThanOrEqual(0.9);
    const evidence = await study('evidence', documents, CLOSED);
    expect(rowsOf(evidence).length).toBeGreaterThan(0);
    for (const { feature } of rowsOf(evidence))
      expect(feature).toMatch(/function-words|adverbs|modals|word-length/);
    const total = rowsOf(evidence, 'families').reduce(
      (sum, { contribution }) => sum + Number(contribution),
      0,
    );
    expect(total).toBeCloseTo(Number(evidence.summary.logOdds), 3);
    const [{ text, spans }] = evidence.colourings;
    for (const [start, end, weight] of spans)
      if (/^\W+$/.test(text.slice(start, end))) expect(weight).toBeCloseTo(0);
  });

  test('loses its strongest verdict to OCR alone', async () => {
    const [texts, [letter]] = [known({ Ann: 8, Bo: 8, Cy: 8 }), questioned(['Ann'])];
    const probabilityOf = async (text) =>
      rowsOf(await study('attribute', [...texts, text], CLOSED))[0].probability;
    expect(await probabilityOf(scanned(letter, true))).toBeGreaterThan(0.9);
    expect(await probabilityOf(scanned(letter))).toBeLessThanOrEqual(0.9);
  });

  test('names nobody where only the nearest candidate shares the OCR', async () => {
    expect((await answerTo([...[...ANN, LETTER].map((text) => scanned(text)), ...BO])).author).toBeNull();
  });
});

describe('Verify', () => {
  const REFERENCE = range(24).flatMap((at) => textsBy('reference', `Clerk ${at}`, at + 2, 7));
  const verified = (documents) => study('verify', documents, { masking: 'frequent-words' });
  const itemsIn = (result) =>
    ['evidence-for', 'evidence-against']
      .flatMap((id) => rowsOf(result, id))
      .map(({ item }) => item)
      .join(' ');

  test('gives more than moderate support, and shows punctuation, without OCR', async () => {
    const result = await verified([...ANN, ...REFERENCE, LETTER]);
    expect(rowsOf(result)[0].log10_lr).toBeGreaterThan(2);
    expect(itemsIn(result)).toMatch(/[,.!?]/);
  });

  test.each([
    ['questioned', [...ANN, ...REFERENCE, scanned(LETTER)]],
    ['known', [...oneScanned(ANN), ...REFERENCE, LETTER]],
  ])('does neither where a %s text is uncorrected OCR', async (_, documents) => {
    const result = await verified(documents);
    expect(rowsOf(result)[0]).toMatchObject({
      log10_lr: 2,
      note: expect.stringMatching(/^limited: uncorrected OCR/),
    });
    expect(itemsIn(result)).toMatch(/^[\p{L} ]*$/u);
  });
});

test('the checks find uncorrected OCR, and a study without checks marks it', async () => {
  const documents = [...oneScanned(ANN), ...BO];
  expect(rowsOf(await study('check', documents))).toContainEqual(
    expect.objectContaining({ kind: 'ocr', files: 'Ann/0.txt' }),
  );
  expect((await study('distances', documents)).warnings).toContain('Read by OCR, uncorrected: Ann/0.txt.');
});
