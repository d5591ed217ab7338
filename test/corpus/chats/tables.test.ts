import { expect, test } from 'vitest';
import { WHY } from '../../../src/corpus/formats/messages/reasons.ts';
import { accountOf } from './accounted.ts';

const FIRST = 'The ferry leaves at noon on Sunday';
const after = (text) =>
  accountOf('a.json', [
    { sender: 'Ann', text: FIRST },
    { sender: 'Bo', text },
  ]);

test.each([
  `Emphasized "${FIRST}"`,
  'Questioned “A message from before the export”',
  'Removed a heart from “The ferry leaves…”',
  `Reacted 😂 to “${FIRST}”`,
  'Loved an image',
  `\u200b👍\u200b to “${FIRST}”`,
  `👍 to "${FIRST}"`,
  `Gefällt „${FIRST}“`,
  `A ajouté un J’aime à « ${FIRST} »`,
  'Le gustó “The ferry leaves at…”',
  `hat „${FIRST}“ hervorgehoben`,
])('%s is a tapback', async (text) => {
  expect(await after(text)).toEqual({ written: [['Ann', FIRST]], omitted: [WHY.reaction] });
});

test.each([
  ['Loved “Hamlet” more than I thought', 'Loved “Hamlet” more than I thought'],
  ['Me gustó "Volver"', 'Me gustó "Volver"'],
  [`You said "${FIRST}" yesterday`, 'You said yesterday'],
])('%s is not', async (text, own) => {
  expect((await after(text)).written[1]).toEqual(['Bo', own]);
});

test.each(['[deleted]', '\ufffc', 'Questo messaggio è stato eliminato'])(
  '%s is a placeholder',
  async (text) => {
    expect((await after(text)).omitted).toEqual([WHY.placeholder]);
  },
);

test.each([
  ['name,type,text\nAnn,Received,One\nAnn,Sent,Two', 'Owner of a.csv'],
  ['Status,Name,Message\nReceived,Ann,One\nSent,Ann,Two', 'Owner of a.csv'],
  ['Richtung;Name;Nachricht\nEingehend;Ann;One\nAusgehend;Bo;Two', 'Owner of a.csv'],
  ['address,type,body,contact_name\n+1555,1,One,Ann\n+1555,2,Two,Ann', 'Owner of a.csv'],
  ['name,type,number,text\nAnn,1,10,One\nBo,2,11,Two', 'Bo'],
  ['sender,status,text\nAnn,received,One\nBo,sent,Two', 'Bo'],
  ['user,folder,text\nAnn,sent,One\nBo,sent,Two', 'Bo'],
  ['Datum;Von;An;Text\n4.3.2024;Ann;Bo;One\n4.3.2024;Bo;Ann;Two', 'Bo'],
  ['Remitente;Mensaje\nAnn;One\nBo;Two', 'Bo'],
  ['sender,is_from_me,text\nAnn,0,One\n,1,Two', 'Owner of a.csv'],
  ['sender,direction,text\nAnn,in,One\nBo,out,Two', 'Bo'],
])('a sent message is not its recipient’s: %j', async (table, owner) => {
  expect((await accountOf('a.csv', table)).written).toEqual([
    ['Ann', 'One'],
    [owner, 'Two'],
  ]);
});

test('a column may mark a row as passed on', async () => {
  const table = 'from,text,is_forwarded\nAnn,One,false\nBo,One,true';
  expect(await accountOf('a.csv', table)).toEqual({ written: [['Ann', 'One']], omitted: [WHY.forward] });
});
