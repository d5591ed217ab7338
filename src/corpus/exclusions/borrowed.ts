import type { Exclusion } from '../reading.ts';
import { gutenbergExclusions } from './gutenberg.ts';
import { linesOf, type Stretch } from './lines.ts';
import { mailNoticeExclusions } from './mail-notices.ts';
import { ownHeader, replyExclusions } from './replies.ts';
import { disclaimerExclusions, signatureExclusions } from './signatures.ts';

/** Each rule for text that is not mail needs one of these, so most prose is passed after one quick search. */
const SIGN_OF_MAIL =
  /[\n\r][ \t]*(?:>|--|__|From:|Von:|De ?:|Da:|Van:|Od:|От:|Begin forwarded|Sent from|Get Outlook|Von meinem|Envoyé de|Enviado desde|Inviato da|Verstuurd vanaf)/;
const SIGN_OF_DISCLAIMER = /onfidential|CONFIDENTIAL|privileged|intended\s/;
const LONGEST_SIGN = 40;

function mayHoldMail(text: string): boolean {
  return (
    text.includes('@') || SIGN_OF_MAIL.test(text) || SIGN_OF_MAIL.test(`\n${text.slice(0, LONGEST_SIGN)}`)
  );
}

/** In order, with neighbours of one reason joined across white space. */
export function merged(text: string, exclusions: readonly Exclusion[]): Exclusion[] {
  const all: Exclusion[] = [];
  for (const next of exclusions.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    const last = all.at(-1);
    if (last && next.end <= last.end) continue;
    if (last?.reason === next.reason && text.slice(last.end, next.start).trim() === '')
      all[all.length - 1] = { ...last, end: next.end };
    else all.push(next);
  }
  return all;
}

function outside(lines: readonly Stretch[], sorted: readonly Exclusion[]): Stretch[] {
  let next = 0;
  return lines.filter(({ start, end }) => {
    while (next < sorted.length && sorted[next].end <= start) next++;
    return next === sorted.length || sorted[next].start >= end;
  });
}

/** All that a text holds of other people's words and of fixed formulas. `marked` is what its markup has shown. */
export function borrowedWords(text: string, isMail = false, marked: readonly Exclusion[] = []): Exclusion[] {
  const fixed = [
    ...marked,
    ...gutenbergExclusions(text),
    ...(isMail ? mailNoticeExclusions(text) : []),
    ...(isMail || SIGN_OF_DISCLAIMER.test(text) ? disclaimerExclusions(text) : []),
  ];
  if (!isMail && !mayHoldMail(text)) return merged(text, fixed);
  const lines = linesOf(text);
  const header = isMail ? undefined : ownHeader(lines);
  const body = header ? lines.filter(({ start }) => start > header.end) : lines;
  const traces = [
    ...(header ? [header] : []),
    ...replyExclusions(body, isMail || header !== undefined, marked),
  ];
  const others = merged(text, [...fixed, ...traces]);
  return merged(text, [
    ...others,
    ...signatureExclusions(outside(lines, others), isMail || traces.length > 0),
  ]);
}
