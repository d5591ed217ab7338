import type { Tagger } from '../lang/language.ts';
import { LANGUAGES } from '../lang/languages.ts';
import { isHyphenGap } from './characters.ts';
import type { Span } from './text.ts';

/** A token with its Universal Dependencies part of speech. */
export interface Tagged extends Span {
  readonly tag: string;
  readonly lemma?: string;
}

/** The tagger's time grows with the square of a run without spaces. One this long is not prose: its start will do. */
const LONGEST_RUN = 200;
const OVERLONG = new RegExp(`(?<!\\S)\\S{${LONGEST_RUN + 1},}`, 'g');

function tagLine(line: string, tagger: Tagger, withLemmas: boolean): Tagged[] {
  const plain = line.replace(OVERLONG, (run) => run.slice(0, LONGEST_RUN).padEnd(run.length));
  const { forms, tags, lemmas } = tagger(plain, withLemmas);
  let end = 0;
  return forms.map((form, index) => {
    // The tagger reports no positions, and respells a few contractions.
    let from = end;
    while (plain[from] === ' ') from++;
    const found = plain.startsWith(form, from) ? 0 : plain.slice(from, from + form.length + 8).indexOf(form);
    const start = from + Math.max(found, 0);
    end = found < 0 ? start : start + form.length;
    return { tag: tags[index], lemma: lemmas?.[index], start, end };
  });
}

/** Gives nothing for a language without a tagger. A word that was wrapped at its hyphen is tagged as if it were whole. */
export function tagsOf(text: string, language = '', withLemmas = false): Tagged[] {
  const tagger = LANGUAGES[language]?.tagger;
  if (!tagger) return [];
  const spaced = text.replaceAll('’', "'").replaceAll('\n', ' ');
  /** Where spaces were taken out, as places in the text without them. */
  const gaps: number[] = [];
  const closed = spaced.replace(/- /g, (found, index: number) => {
    if (!isHyphenGap(spaced, index + 1)) return found;
    gaps.push(index + 1 - gaps.length);
    return '-';
  });
  let passed = 0;
  return tagLine(closed, tagger, withLemmas).map(({ tag, lemma, start, end }) => {
    while (gaps[passed] <= start) passed++;
    const before = passed;
    while (gaps[passed] < end) passed++;
    return { tag, lemma, start: start + before, end: end + passed };
  });
}
