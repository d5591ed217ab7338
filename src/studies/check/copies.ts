import { counted, listed } from '../../core/wording.ts';
import type { Document } from '../../corpus/document.ts';
import { groupBy } from '../../math/lists.ts';
import { countWords } from '../../text/scanner.ts';
import { described, sideOf, type Finding } from './finding.ts';
import { agreesUntil } from './fingerprints.ts';
import type { Profiled } from './profile.ts';

/** Two people may well send the same few words in a chat. */
const LEAST_MESSAGE_WORDS = 8;
/** A shorter run may be a stock phrase. */
const LEAST_RUN_WORDS = 15;
const LEAST_SHARED_WORDS = 50;
const QUOTED_CHARACTERS = 50;

export function duplicates(documents: readonly Document[]): Finding[] {
  const telling = documents.filter(({ words, name }) => words >= LEAST_MESSAGE_WORDS || !name.includes('#'));
  return [...groupBy(telling, ({ hash }) => hash).values()]
    .filter((copies) => copies.some((copy) => sideOf(copy) !== sideOf(copies[0])))
    .map((copies) => ({
      kind: 'duplicate',
      finding: `${listed(copies.map(described))} are the same text.`,
      documents: copies,
    }));
}

/**
 * For each fingerprint, where it first stood and where it first stood on another side. Every later copy is compared
 * with one of the two, so the work stays linear however many texts share a passage.
 */
function openIndex(
  prints: number,
): (
  hash: number,
  text: number,
  place: number,
  sides: Int32Array,
) => readonly [text: number, place: number] | undefined {
  const SLOT = 5;
  const bits = Math.ceil(Math.log2(1.25 * prints + 2));
  const size = 2 ** bits;
  // A slot holds the hash and two pairs of text and place. Texts count from 1, so that 0 is empty.
  const slots = new Int32Array(SLOT * size);
  return (hash, text, place, sides) => {
    let slot = Math.imul(hash, 0x85ebca6b) >>> (32 - bits);
    while (slots[SLOT * slot + 1] !== 0 && slots[SLOT * slot] !== hash) slot = (slot + 1) & (size - 1);
    const at = SLOT * slot;
    slots[at] = hash;
    const isForeign = slots[at + 1] !== 0 && sides[slots[at + 1] - 1] !== sides[text];
    const own = isForeign ? at + 3 : at + 1;
    const other = isForeign ? at + 1 : at + 3;
    if (slots[own] === 0) {
      slots[own] = text + 1;
      slots[own + 1] = place;
    }
    return slots[other] === 0 ? undefined : [slots[other] - 1, slots[other + 1]];
  };
}

type Passage = Finding & { readonly words: number };

function passageFinding(earlier: Document, later: Document, runs: readonly string[]): Passage[] {
  const words = runs.reduce((sum, run) => sum + countWords(run), 0);
  if (words < Math.min(LEAST_SHARED_WORDS, later.words / 2, earlier.words / 2)) return [];
  const opening = runs[0]
    .slice(0, QUOTED_CHARACTERS)
    .replace(/\s+\S*$/, '')
    .replaceAll('\n', ' ');
  const finding = `${described(earlier)} and ${described(later)} share at least ${counted(words, 'word')}, from "${opening}…".`;
  return [{ kind: 'shared-passage', finding, documents: [earlier, later], words }];
}

/**
 * Long passages that texts of different sides have word for word. A fingerprint only points; the texts decide.
 * Those in a questioned text come first, and then the longest.
 */
export function sharedPassages(profiles: readonly Profiled[]): Finding[] {
  const numbers = new Map(
    [...new Set(profiles.map(({ document }) => sideOf(document)))].map((side, at) => [side, at]),
  );
  const sides = Int32Array.from(profiles, ({ document }) => numbers.get(sideOf(document)) ?? 0);
  const partnerOf = openIndex(profiles.reduce((sum, { fingerprints }) => sum + fingerprints.length / 2, 0));
  const seen = new Set<string>();
  const passages = profiles.flatMap(({ document, fingerprints }, index) => {
    // A whole copy has a finding of its own.
    if (seen.size === seen.add(document.hash).size) return [];
    const { text } = document;
    const runs: { partner: Document; run: string }[] = [];
    for (let at = 0, covered = -1; at < fingerprints.length; at += 2) {
      const place = fingerprints[at + 1];
      const match = partnerOf(fingerprints[at], index, place, sides);
      if (!match || place <= covered + 1) continue;
      const partner = profiles[match[0]].document;
      const first = agreesUntil(text, place - 1, partner.text, match[1] - 1, covered);
      covered = agreesUntil(text, place, partner.text, match[1], text.length);
      if (covered - first < LEAST_RUN_WORDS) continue;
      // The agreement may begin in the middle of a word.
      const run = text
        .slice(first, covered + 1)
        .replace(/\p{L}/u.test(text.charAt(first - 1)) ? /^\S{0,30}\s/ : '', '');
      if (countWords(run) >= LEAST_RUN_WORDS) runs.push({ partner, run });
    }
    return [...groupBy(runs, ({ partner }) => partner)].flatMap(([partner, shared]) =>
      passageFinding(
        partner,
        document,
        shared.map(({ run }) => run),
      ),
    );
  });
  const touchesQuestion = ({ documents }: Passage): number => Number(documents[1].role === 'questioned');
  return passages.sort((a, b) => touchesQuestion(b) - touchesQuestion(a) || b.words - a.words);
}
