import { quotationExclusions } from '../../corpus/exclusions/quotations.ts';
import { countWords } from '../../text/scanner.ts';

/** Shorter quotations are names and scare quotes. */
const LEAST_WORDS = 4;
/** A single mark may be an apostrophe, so it counts only where speech would start. */
const OPENING = /(?<![\p{L}\p{N}.,!?])["“„](?=\S)|«|(?<=^|[:,] )['‘](?=\p{L})/u;
const CLOSING: Readonly<Record<string, string>> = {
  '"': '"',
  '“': '”',
  '„': '“”',
  '«': '»',
  "'": "'",
  '‘': '’',
};
/** How many paragraphs on its end is looked for, where a quotation is not opened again in each. */
const MOST_UNMARKED = 12;

function withoutClosed(text: string, leastWords: number): string {
  return quotationExclusions(text).reduceRight(
    (rest, { start, end }) =>
      countWords(text.slice(start, end)) < leastWords
        ? rest
        : rest.slice(0, start) + ' '.repeat(end - start) + rest.slice(end),
    text,
  );
}

/** The last paragraph of the quotation that a mark leaves open in the `first`. It is that one if the mark is a slip. */
function lastOf(paragraphs: readonly string[], bare: readonly string[], first: number, mark: string): number {
  // French and Spanish also go on with a closing mark.
  const isReopened = (at: number): boolean =>
    [mark, ...(mark === '«' ? '»' : '')].includes(paragraphs.at(at)?.charAt(0) ?? '');
  let last = first;
  while (isReopened(last + 1)) {
    last++;
    if (bare[last].startsWith(' ') || (paragraphs[last].startsWith('»') && bare[last].includes('»', 1)))
      break;
  }
  if (last > first) return last;
  const end = new RegExp(`(?:[.!?…] ?[${CLOSING[mark]}]|[${CLOSING[mark]}][.!?])$`, 'u');
  const next = bare.slice(first + 1, first + 1 + MOST_UNMARKED);
  const closing = next.findIndex((own) => end.test(own) || OPENING.test(own));
  return closing >= 0 && end.test(next[closing]) ? first + 1 + closing : first;
}

/** Each paragraph without the words that stand in quotation marks, which may run on through several. */
export function unquoted(paragraphs: readonly string[]): string[] {
  const bare = paragraphs.map((own) => withoutClosed(own, 0));
  const kept = paragraphs.map((own) => withoutClosed(own, LEAST_WORDS));
  for (let at = 0; at < paragraphs.length; at++) {
    const open = OPENING.exec(bare[at]);
    const last = open ? lastOf(paragraphs, bare, at, open[0]) : at;
    if (!open || last === at) continue;
    kept[at] = kept[at].slice(0, open.index);
    // What follows the closing mark is the writer's own again.
    kept.fill('', at + 1, bare[last].startsWith(' ') ? last : last + 1);
    at = last - 1 + Number(kept[last] === '');
  }
  return kept.map((own) => own.replace(/ {2,}/g, ' ').trim());
}
