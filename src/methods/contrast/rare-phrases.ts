import type { Prose } from '../../corpus/document.ts';
import { proseIn } from '../../features/habits/choices.ts';
import { range } from '../../math/lists.ts';
import { functionWordTest } from '../../text/function-words.ts';
import { spellingOf } from '../../text/maskable.ts';
import { endOf, tokenise, type Text } from '../../text/text.ts';
import { eachNgram, trieOf, type Ngram } from '../ngram/trie.ts';

/** A phrase of a questioned text that one candidate has, no other has, and hardly any reference author. */
export interface RarePhrase {
  readonly candidate: number;
  /** As the text first has it. */
  readonly phrase: string;
  readonly inText: number;
  readonly inKnown: number;
  readonly referenceAuthors: number;
  /** It has a word that is no function word, and so may come of the subject. */
  readonly isTopical: boolean;
}

const LONGEST = 8;
/** Two words in a row are shared by chance too often, unless the candidate has them again and again. */
const LEAST = { words: 3, usesOfAPair: 3 };
const RARE_SHARE = 0.1;

/** How often each writer has a phrase, by their number. The candidates come first. */
type Phrase = Ngram<{ uses?: Map<number, number> }>;

/** The runs of words with nothing but a space between them, each as its first token and its spellings. */
function runsIn(text: Text): { first: number; spellings: Int32Array }[] {
  const isWord = (index: number): boolean => text.tokens[index]?.kind === 'word';
  const goesOn = (index: number): boolean =>
    isWord(index) && isWord(index + 1) && text.value[endOf(text, index)] !== '\n';
  return range(text.tokens.length).flatMap((first) => {
    if (goesOn(first - 1) || !goesOn(first)) return [];
    let last = first;
    while (goesOn(last)) last++;
    return { first, spellings: Int32Array.from(text.tokens.slice(first, last + 1), spellingOf) };
  });
}

/** For each group of questioned texts, the longest such phrases. Those that a candidate has most often come first. */
export function rarePhrases(
  questioned: readonly (readonly Prose[])[],
  candidates: readonly (readonly Prose[])[],
  reference: readonly (readonly Prose[])[],
  language: string,
): RarePhrase[][] {
  const textOf = (own: Prose): Text => tokenise({ text: proseIn(own), language });
  const asked = questioned.map((texts) =>
    texts.map(textOf).flatMap((text) => runsIn(text).map((run) => ({ text, ...run }))),
  );
  const root: Phrase = trieOf(
    asked.flat().map(({ spellings }) => spellings),
    LONGEST,
    () => ({}),
  );
  [...candidates, ...reference].forEach((texts, writer) => {
    for (const { spellings } of texts.flatMap((own) => runsIn(textOf(own))))
      eachNgram(root, spellings, (own) =>
        (own.uses ??= new Map()).set(writer, (own.uses.get(writer) ?? 0) + 1),
      );
  });

  function holderOf({ uses, length }: Phrase): number | undefined {
    const [first, second = Infinity] = uses?.keys() ?? [];
    if (!uses || length < 2 || first >= candidates.length || second < candidates.length) return undefined;
    const isTelling = length >= LEAST.words || uses.get(first)! >= LEAST.usesOfAPair;
    return isTelling && uses.size - 1 <= RARE_SHARE * reference.length ? first : undefined;
  }

  const isFunctionWord = functionWordTest(language);
  return asked.map((runs) => {
    const found = new Map<Phrase, RarePhrase>();
    for (const { text, first: offset, spellings } of runs) {
      const longest = new Map<number, Phrase>();
      eachNgram(root, spellings, (own, first) => holderOf(own) !== undefined && longest.set(first, own));
      // Overlapping phrases of one candidate are one piece of evidence.
      const reached = new Map<number, number>();
      for (const [first, own] of longest) {
        const candidate = holderOf(own)!;
        if (first < (reached.get(candidate) ?? 0)) continue;
        reached.set(candidate, first + own.length);
        const [from, to] = [offset + first, offset + first + own.length];
        found.set(own, {
          candidate,
          phrase: text.value.slice(text.starts[from], endOf(text, to - 1)),
          inKnown: own.uses!.get(candidate)!,
          referenceAuthors: own.uses!.size - 1,
          isTopical: !text.tokens.slice(from, to).every(isFunctionWord),
          ...found.get(own),
          inText: (found.get(own)?.inText ?? 0) + 1,
        });
      }
    }
    return [...found.values()].sort((a, b) => b.inKnown - a.inKnown || b.phrase.length - a.phrase.length);
  });
}
