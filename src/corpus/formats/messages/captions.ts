import { DomUtils, parseDocument } from 'htmlparser2';
import { decode } from '../../decode.ts';
import { matches } from '../../exclusions/reasons.ts';
import type { ReadOptions } from '../../reading.ts';
import type { Content } from '../content.ts';
import { conversationOf, type Words } from './conversation.ts';
import { WHY } from './reasons.ts';

/** What one person says in one cue, or in several on end. */
interface Speech {
  /** Empty where someone new speaks, who is not named. */
  readonly speaker?: string;
  readonly text: string;
}

const TIMES = /^\s*[\d:.,]+\s*-->\s*[\d:.,]+/;
const VOICE = /<v(?:\.[^\s>]+)?\s+([^>]+)>|<\/v>/;
/** Tags, the times of single words, ruby readings, and the styles that SRT borrowed from SubStation. */
const MARKUP = /<rt>[^<]*|<\/?[a-z][^<>]*>|<[\d:.]+>|\{\\[^}]*\}|\{\/?[biu]\}/gi;
const LABEL = /^(?:>>|[-–])?\s*\[?([\p{L}][^:[\]!?]{0,39})\]?:(?:\s+|$)/u;
const NAME = /^(?:[\p{Lu}\d][^\s,]*(?: |$)){1,4}$/u;
const BRACKETED = /^[[(](\p{Lu}[\p{L}\d .'’-]{0,39})[\])](?!:)\s*/u;
const INNER_LABEL = /(?<=[.?!…]) (\p{Lu}[\p{L}\d '’-]{0,39}): /gu;
const USUAL = 0.75;
/** A dash or `>>` says that someone else speaks, but not who. */
const NEW_SPEAKER = /^(?:>>|[-–](?![-\d]))\s*/;
const SOUND = /\[[^\]]*\]|\([\p{Lu}\s]+\)|^\([^)]*\)|[♪♫][^♪♫\n]*[♪♫]?/gmu;
const SPOKEN = 'Its spelling and punctuation are those of whoever wrote down the speech.';

/** The lines of each cue. A number or name before its times, and blocks of notes or styles, are no part of it. */
function cuesOf(text: string): string[][] {
  const cues: string[][] = [];
  const isSrt = !text.trimStart().startsWith('WEBVTT');
  let open: string[] | undefined;
  const lines = text.split(/\r\n?|\n/);
  for (const [at, line] of lines.entries()) {
    const isNumber = /^\s*\d+\s*$/.test(line) && TIMES.test(lines.at(at + 1) ?? '');
    if (TIMES.test(line)) cues.push((open = []));
    else if (line === '' && !isSrt) open = undefined;
    else if (line.trim() !== '' && !isNumber) open?.push(line);
  }
  return cues;
}

function plain(marked: string): string {
  const text = marked.replace(MARKUP, '');
  return (
    text.includes('&') ? DomUtils.textContent(parseDocument(text.replaceAll('<', '&lt;'))) : text
  ).trim();
}

/** Live captions roll: each cue begins with the line on which the one before it ended. */
function unrolled(cues: readonly string[][]): string[][] {
  const repeats = (lines: readonly string[], at: number): boolean =>
    at > 0 && lines.length > 0 && plain(lines[0]) === plain(cues[at - 1].at(-1) ?? '');
  const isRolling = cues.filter(repeats).length >= Math.max(2, cues.length / 3);
  return cues.map((lines, at) => (isRolling && repeats(lines, at) ? lines.slice(1) : lines));
}

function voiced(lines: readonly string[]): Speech[] {
  const runs: (string | undefined)[] = [undefined, ...lines.join('\n').split(VOICE)];
  return runs.flatMap((speaker, at) =>
    at % 2 === 0 ? [{ speaker: speaker && plain(speaker), text: plain(runs[at + 1] ?? '') }] : [],
  );
}

/** Zoom puts a name before every cue. Where fewer begin so, a lone "Note:" is no name, but a lone "ANN:" is. */
function namesIn(cues: readonly string[][]): Set<string> {
  const labelsOf = (lines: readonly string[]): string[] =>
    lines.flatMap((line) => LABEL.exec(line)?.[1] ?? []);
  const labels = labelsOf(cues.flat());
  const opening = labelsOf(cues.flatMap((lines) => lines.slice(0, 1)));
  const likely = labels.filter((label) => NAME.test(label));
  // A lecture may have a "Remember:" and a "Second:". Speakers start the file, or come back.
  const areSpeakers =
    likely.length > 1 && (LABEL.test(cues[0].at(0) ?? '') || new Set(likely).size < likely.length);
  return new Set([
    ...(opening.length > Math.max(1, USUAL * cues.length) ? opening : []),
    ...(areSpeakers ? likely : likely.filter((name) => !/\p{Ll}/u.test(name))),
  ]);
}

/** Some programs put the name in brackets, as they do a sound, but at the start of nearly every cue. */
function unbracketed(cues: readonly string[][]): readonly string[][] {
  const names = cues.flatMap((lines) => BRACKETED.exec(lines.at(0) ?? '')?.[1] ?? []);
  if (names.length <= Math.max(1, USUAL * cues.length) || new Set(names).size === names.length) return cues;
  return cues.map((lines) => lines.map((line) => line.replace(BRACKETED, '$1: ')));
}

function labelled(given: readonly string[][]): Speech[] {
  const cues = unbracketed(given);
  const names = namesIn(cues);
  const parted = (line: string): string[] =>
    line
      .replace(INNER_LABEL, (label, name: string) => (names.has(name) ? `\n${label.trimStart()}` : label))
      .split('\n');
  return cues.flatMap((lines) => {
    let speaker: string | undefined;
    return lines.flatMap(parted).map((line) => {
      const [label = '', name = ''] = LABEL.exec(line) ?? [];
      const isNamed = names.has(name);
      if (isNamed || NEW_SPEAKER.test(line)) speaker = isNamed ? name : '';
      return { speaker, text: isNamed ? line.slice(label.length) : line.replace(NEW_SPEAKER, '') };
    });
  });
}

function turnsOf(speeches: readonly Speech[]): Speech[] {
  const turns: Speech[] = [];
  for (const speech of speeches.filter(({ text }) => text !== '')) {
    const last = turns.at(-1);
    if (!last || (last.speaker ?? '') !== (speech.speaker ?? '')) turns.push(speech);
    else turns[turns.length - 1] = { ...last, text: `${last.text}\n${speech.text}` };
  }
  return turns;
}

const wordsOf = (text: string): Words => ({ text, exclusions: matches(text, SOUND, WHY.sound) });

/** WebVTT and SRT: a text for each speaker's turn, or one for all where nobody is named. */
export function readCaptions(bytes: Uint8Array, options: ReadOptions): Content {
  const { text, encoding } = decode(bytes, options.encoding);
  const cues = unrolled(cuesOf(text));
  const speeches = VOICE.test(text) ? cues.flatMap(voiced) : labelled(cues.map((lines) => lines.map(plain)));
  const turns = turnsOf(speeches);
  if (turns.some(({ speaker }) => speaker)) {
    const found = conversationOf(turns.map((turn) => ({ ...wordsOf(turn.text), sender: turn.speaker })));
    return { format: 'captions', encoding, ...found, notes: [SPOKEN] };
  }
  const { text: original, exclusions } = wordsOf(turns.at(0)?.text ?? '');
  const isDialogue = speeches.some(({ speaker }) => speaker === '');
  const doubt = isDialogue
    ? 'Several people speak in it and none is named, so nobody is credited.'
    : 'It names no speaker. Check that it is one person.';
  return {
    format: 'captions',
    encoding,
    pieces: [{ original, exclusions, ...(isDialogue && { isUnconfirmed: true }) }],
    notes: [doubt, SPOKEN],
  };
}
