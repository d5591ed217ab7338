/** Each word as a number, the same for the same word, and how many numbers were used. */
interface Numbered {
  readonly ids: readonly number[];
  readonly types: number;
}

export function numbered(words: readonly string[]): Numbered {
  const seen = new Map<string, number>();
  const ids = words.map((word) => seen.get(word) ?? seen.set(word, seen.size).size - 1);
  return { ids, types: seen.size };
}

/** Covington and McFall's MATTR: the share of distinct words, averaged over every window. A shorter text is one window. */
export function movingTypeTokenRatio({ ids, types }: Numbered, window: number): number {
  const size = Math.min(window, ids.length);
  if (size === 0) return 0;
  const inWindow = new Int32Array(types);
  let distinct = 0;
  let total = 0;
  ids.forEach((id, index) => {
    if (inWindow[id]++ === 0) distinct++;
    if (index >= size && --inWindow[ids[index - size]] === 0) distinct--;
    if (index >= size - 1) total += distinct;
  });
  return total / (size * (ids.length - size + 1));
}

/** Yule's K = 10,000 (sum of m² - N) / N², where m is each word's count and N their total. */
export function yulesK({ ids, types }: Numbered): number {
  const counts = new Int32Array(types);
  let pairs = 0;
  for (const id of ids) pairs += 2 * counts[id]++;
  return pairs && (10_000 * pairs) / ids.length ** 2;
}
