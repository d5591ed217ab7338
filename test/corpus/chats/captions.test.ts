import { expect, test } from 'vitest';
import { proposeLayout } from '../../../src/corpus/layout.ts';
import { readOne } from '../files.ts';

const vtt = (...cues) =>
  `WEBVTT\nKind: captions\n\nSTYLE\n::cue { color: red }\n\n${cues.map((cue, at) => `a1-b/${at}-0\n00:0${at}.000 --> 00:0${at}.900 line:0\n${cue}\n\nNOTE unclear\n`).join('\n')}`;
const srt = (...cues) =>
  cues.map((cue, at) => `${at + 1}\r\n00:00:0${at},000 --> 00:00:0${at},900\r\n${cue}\r\n`).join('\r\n');

test.each([
  [
    'voices',
    vtt('<v.loud Ann Lee>Tea &amp; cake</v> <v Bo>No', '<v Bo><c.x>thank</c> you [laughs]', 'Who, me?'),
    ['Ann Lee: Tea & cake', 'Bo: No thank you', ': Who, me?'],
  ],
  [
    'Zoom’s names',
    vtt('Ann Lee: Note: tea', 'bo.ray: No', 'Ann Lee: Yes'),
    ['Ann Lee: Note: tea', 'bo.ray: No', 'Ann Lee: Yes'],
  ],
  [
    'names in capitals',
    srt('- ANN: Tea?\r\n- No.', 'He said: never', 'Quite'),
    ['ANN: Tea?', ': No. He said: never Quite'],
  ],
  ['nobody’s names', srt('{\\an8}<i>Tea at</i>', '12', '♪ la la ♪ (SIGHS) sharp'), ['Di: Tea at 12 sharp']],
  [
    'names in brackets',
    srt('[Ann] Tea?', '(Bo Day)\r\nNo.', '[Ann] Why [sighs]'),
    ['Ann: Tea?', 'Bo Day: No.', 'Ann: Why'],
  ],
  ['two names in a line', srt('ANN: Tea? BO: No.', 'BO: Never.'), ['ANN: Tea?', 'BO: No. Never.']],
  [
    'a lecturer’s colons',
    srt('Soil.', 'Remember: it lives.', 'Second: it is old.'),
    ['Di: Soil. Remember: it lives. Second: it is old.'],
  ],
  ['dashes alone', srt('- Tea?\r\n- No.'), [': Tea? No.']],
  [
    'rolling lines',
    vtt(' \ntea<00:00:00.500><c> at</c>', 'tea at\n ', 'tea at\nnoon', 'noon\nsharp'),
    ['Di: tea at noon sharp'],
  ],
])('captions with %s', async (_, captions, turns) => {
  const { entries } = proposeLayout([await readOne('Di.txt', captions)], 'known', {
    layout: turns.length === 1 ? 'files' : undefined,
  });
  expect(
    entries.map(({ author, extract }) => `${author}: ${extract.prose.text.replaceAll('\n', ' ')}`),
  ).toEqual(turns);
  expect(entries.every(({ role }) => role === 'known')).toBe(true);
});
