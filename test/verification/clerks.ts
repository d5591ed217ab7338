import { seeded } from '../../src/math/random.ts';

const SLOTS = [
  ['However,', 'But', 'Also,', 'And so', 'Well,', 'Anyway', 'Now', 'Still,'],
  ['I', 'we', 'they', 'you', 'someone'],
  ['will', 'shall', 'should', 'must', 'could', "won't", 'ought to'],
  ['really', 'just', 'perhaps', 'not', 'only', 'soon'],
  ['send', 'check', 'sign', 'return', 'file', 'pay'],
  ['the', 'this', 'that', 'our', 'any', 'each'],
  ['invoice', 'order', 'letter', 'receipt', 'parcel', 'contract'],
  ['before', 'after', 'until', 'by', 'upon', 'during'],
  ['the meeting', 'noon', 'the audit', 'delivery', 'lunch'],
  ['while it is here', 'whilst it is here', 'if at all', 'as it is', 'or so', 'too'],
];
const ENDS = ['.', '.', '!', '...', '?'];

/** Made-up office mail. Each writer has odds of their own among the ways to fill each place in a sentence. */
export function clerk(writer, number, words, { strength = 2 } = {}) {
  const habit = seeded(1000 + writer);
  const random = seeded(1_000_000 + 1000 * writer + number);
  const pickers = [...SLOTS, ENDS].map((choices) => {
    const odds = choices.map(() => Math.exp(2 * strength * habit()));
    return () => {
      let left = random() * odds.reduce((sum, own) => sum + own);
      return choices.find((_, at) => (left -= odds[at]) <= 0) ?? choices[0];
    };
  });
  const sentences: string[] = [];
  for (let count = 0; count < words; count += sentences.at(-1)!.split(' ').length) {
    const parts = pickers.map((pick) => pick());
    sentences.push(parts.slice(0, -1).join(' ') + parts.at(-1));
  }
  return sentences.join(' ');
}
