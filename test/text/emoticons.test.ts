import { expect, test } from 'vitest';
import { bracketClosing, emoticonsOf } from '../../src/text/emoticons.ts';

test.each([
  [':-)', 'nose'],
  [';-(', 'nose'],
  [':)', 'no nose'],
  [':)))', 'no nose'],
  [':D', 'no nose'],
  [':P', 'no nose'],
  [":'(", 'no nose'],
  ['xD', 'no nose'],
  ['^_^', 'Eastern'],
  ['T_T', 'Eastern'],
  ['-.-', 'Eastern'],
  ['o.O', 'Eastern'],
  ['<3', 'heart'],
])('%s is an emoticon: %s', (form, style) => {
  expect(emoticonsOf(`ok ${form} then`)).toEqual([{ form, style, start: 3, end: 3 + form.length }]);
  expect(emoticonsOf(form)).toHaveLength(1);
});

test('a face needs no space before it', () => {
  const forms = emoticonsOf('ok=D thanks=) miss U:/ no:/ sorry>< k').map(({ form }) => form);
  expect(forms).toEqual(['=D', '=)', ':/', ':/', '><']);
});

test.each([
  'http://a.example',
  '12:30',
  '(see note 8)',
  'C:\\docs',
  'C:\\ and D:/',
  'John 3:3',
  'Subject:Dinner',
  'as follows:(a) one',
  'p <3.5 and n<30',
  'price:$5',
  'https://a.example/watch?v=x&page=3',
  'where n=3 and y=x',
  '<b><i>bold</i></b>',
])('%s holds none', (text) => expect(emoticonsOf(text)).toEqual([]));

test.each([
  ['(fine :))', 'doubled'],
  ['(fine :)', 'shared'],
  ['(fine :) )', 'spaced'],
  ['(fine :) and more)', undefined],
  ['(fine) :)', undefined],
  [':( fine :)', undefined],
])('the smile of %s closes its bracket: %s', (text, closing) => {
  expect(bracketClosing(text, emoticonsOf(text).at(-1))).toBe(closing);
});
