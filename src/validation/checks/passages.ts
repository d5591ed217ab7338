import { counted } from '../../core/wording.ts';
import { groupBy, touched } from '../../math/lists.ts';
import { countWords } from '../../text/scanner.ts';
import { described, sideOf, type Finding } from './finding.ts';
import { agreesUntil } from './fingerprints.ts';
import type { Profiled } from './profile.ts';

/** A shorter run may be a amount phrase. */
const LEAST_RUN_WORDS = 15;
const LEAST_SHARED_WORDS = 50;
const QUOTED_CHARACTERS = 50;
/** The hash, and two pairs of text and place. Texts count from 1, so that 0 is empty. */
const SLOT = 5;
const QUESTIONED_SIDE = -1;

/** What a text shares with an earlier one, which is given by its place among the known and reference texts. */
interface Passage {
  readonly partner: number;
  readonly words: number;
  readonly opening: string;
}

/**
 * For each fingerprint, where it first stood and where it first stood on another side. Every later copy is compared
 * with one of the two, so the work stays linear however many texts share a passage. It holds no text's name.
 */
export interface PassageIndex {
  readonly slots: Int32Array;
  readonly shift: number;
  readonly sides: Int32Array;
  /** The passages of each text that has been looked at, by its hash. */
  readonly found: Map<string, readonly Passage[]>;
}

function slotOf({ slots, shift }: PassageIndex, hash: number): number {
  let at = SLOT * (Math.imul(hash, 0x85ebca6b) >>> shift);
  while (slots[at + 1] !== 0 && slots[at] !== hash) at = at + SLOT === slots.length ? 0 : at + SLOT;
  return at;
}

/** Triples of a place in a text, another side's text and the place there. A text with a number joins the index. */
function matchesOf(index: PassageIndex, fingerprints: Int32Array, number?: number): number[] {
  const { slots, sides } = index;
  const side = number === undefined ? QUESTIONED_SIDE : sides[number];
  const matches: number[] = [];
  for (let print = 0; print < fingerprints.length; print += 2) {
    const at = slotOf(index, fingerprints[print]);
    const isForeign = slots[at + 1] !== 0 && sides[slots[at + 1] - 1] !== side;
    const own = isForeign ? at + 3 : at + 1;
    const other = isForeign ? at + 1 : at + 3;
    if (slots[other] !== 0) matches.push(fingerprints[print + 1], slots[other] - 1, slots[other + 1]);
    if (number === undefined || slots[own] !== 0) continue;
    slots[at] = fingerprints[print];
    slots[own] = number + 1;
    slots[own + 1] = fingerprints[print + 1];
  }
  return matches;
}

/** A fingerprint only points; the texts decide. */
function passagesOf(
  { document }: Profiled,
  matches: readonly number[],
  settled: readonly Profiled[],
): Passage[] {
  const { text } = document;
  const runs: { partner: number; run: string; words: number }[] = [];
  for (let at = 0, covered = -1; at < matches.length; at += 3) {
    const place = matches[at];
    if (place <= covered + 1) continue;
    const [partner, there] = [matches[at + 1], matches[at + 2]];
    const other = settled[partner].document.text;
    const first = agreesUntil(text, place - 1, other, there - 1, covered);
    covered = agreesUntil(text, place, other, there, text.length);
    if (covered - first < LEAST_RUN_WORDS) continue;
    // The agreement may begin in the middle of a word.
    const run = text
      .slice(first, covered + 1)
      .replace(/\p{L}/u.test(text.charAt(first - 1)) ? /^\S{0,30}\s/ : '', '');
    const words = countWords(run);
    if (words >= LEAST_RUN_WORDS) runs.push({ partner, run, words });
  }
  return [...groupBy(runs, ({ partner }) => partner)].flatMap(([partner, shared]) => {
    const words = shared.reduce((sum, run) => sum + run.words, 0);
    if (words < Math.min(LEAST_SHARED_WORDS, document.words / 2, settled[partner].document.words / 2))
      return [];
    const opening = shared[0].run
      .slice(0, QUOTED_CHARACTERS)
      .replace(/\s+\S*$/, '')
      .replaceAll('\n', ' ');
    return [{ partner, words, opening }];
  });
}

/** Compares the known and reference texts with each other, and leaves them ready for any questioned text. */
export function indexPassages(settled: readonly Profiled[]): PassageIndex {
  const numbers = new Map(
    [...new Set(settled.map(({ document }) => sideOf(document)))].map((side, at) => [side, at]),
  );
  const prints = settled.reduce((sum, { fingerprints }) => sum + fingerprints.length / 2, 0);
  const bits = Math.ceil(Math.log2(1.25 * prints + 2));
  const index: PassageIndex = {
    slots: touched(new Int32Array(SLOT * 2 ** bits)),
    shift: 32 - bits,
    sides: Int32Array.from(settled, ({ document }) => numbers.get(sideOf(document)) ?? 0),
    found: new Map(),
  };
  settled.forEach((profile, number) => {
    const { hash } = profile.document;
    if (!index.found.has(hash))
      index.found.set(hash, passagesOf(profile, matchesOf(index, profile.fingerprints, number), settled));
  });
  return index;
}

/** What a text shares with the texts of the index, with which `settled` starts. */
export function passagesIn(
  profile: Profiled,
  index: PassageIndex,
  settled: readonly Profiled[],
): readonly Passage[] {
  const { hash } = profile.document;
  const found = index.found.get(hash) ?? passagesOf(profile, matchesOf(index, profile.fingerprints), settled);
  index.found.set(hash, found);
  return found;
}

/**
 * Long passages that texts of different sides have word for word. Those in a questioned text come first, and then the
 * longest. `profiles` starts with the texts of the index, in their order.
 */
export function sharedPassages(profiles: readonly Profiled[], index: PassageIndex): Finding[] {
  const seen = new Set<string>();
  const passages = profiles.flatMap((profile) => {
    const { document } = profile;
    // A whole copy has a finding of its own.
    if (seen.size === seen.add(document.hash).size) return [];
    return passagesIn(profile, index, profiles).map((passage) => ({
      document,
      isAsked: Number(document.role === 'questioned'),
      ...passage,
    }));
  });
  return passages
    .sort((a, b) => b.isAsked - a.isAsked || b.words - a.words)
    .map(({ partner, document, words, opening }) => {
      const earlier = profiles[partner].document;
      return {
        kind: 'shared-passage',
        finding: `${described(earlier)} and ${described(document)} share at least ${counted(words, 'word')}, from "${opening}…".`,
        documents: [earlier, document],
      };
    });
}
