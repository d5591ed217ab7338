import { expect, test } from 'vitest';
import { runningText } from '../../src/corpus/formats/pages.ts';
import { readOne, textOf } from './files.ts';

test('the openings of form letters are no running heads', () => {
  const pages = (...tops) =>
    tops.map((text, page) => [
      { text, top: 10, height: 10 },
      ...[60, 72, 84, 96].map((top) => ({ text: 'abc'[page].repeat(top), top, height: 10 })),
    ]);
  const owed = (sum) => `You owe me ${sum} pounds.`;
  expect(runningText(pages(owed(500), owed(900), owed(20))).match(/You owe/g)).toHaveLength(3);
  expect(runningText(pages('Dear Sir,', 'Dear Sir,')).match(/Dear/g)).toHaveLength(2);
  expect(runningText(pages('7 The heron.', '8 The heron.', '9 The heron.'))).not.toContain('heron');
});

test('RTF gives a text box once, and no name of a picture', async () => {
  const box = String.raw`{\shp{\*\shpinst{\sp{\sn a}{\sv 1}}{\shptxt \pard Pay {\b me}.\par}}{\shprslt Pay me.}}`;
  const picture = String.raw`{{\NeXTGraphic a.png \width20}\'ac}`;
  expect(await textOf('a.rtf', `{\\rtf1\\ansi First.${box}Last${picture}.}`)).toBe('First.\nPay me.\nLast.');
});

test('TEI credits its author with no epigraph, other hand, commentary or interview', async () => {
  const tei = (body) =>
    `<TEI><teiHeader><titleStmt><author><surname>Lee</surname>, Ann</author></titleStmt></teiHeader><text><body>${body}</body></text></TEI>`;
  const letter =
    '<epigraph>To be</epigraph><p>I <add>once</add> went <add hand="#x">filed</add> home</p><div type="editorial">Forged</div>';
  expect((await readOne('a.xml', tei(letter))).extracts).toMatchObject([
    { sender: 'Lee, Ann', prose: { text: 'I once went home' } },
  ]);
  const [talk] = (await readOne('a.xml', tei('<u who="#a">Where?</u><u who="#b">Leeds.</u>'))).extracts;
  expect(talk.isUnconfirmed).toBe(true);
});
