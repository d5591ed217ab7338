const SAMPLED = 4000;
const NARROWEST = 40;
const WIDEST = 130;
const LEAST_LINES = 4;

/** Whether lines were broken at a fixed width: most are about as long as the longest, and end inside a sentence. */
export function wrappingOf(raw: string): boolean | undefined {
  const from = Math.max(0, Math.floor((raw.length - SAMPLED) / 2));
  const lines = raw
    .slice(from, from + SAMPLED)
    .split('\n')
    .filter((line) => line.length > NARROWEST / 2);
  const widest = Math.max(0, ...lines.map(({ length }) => length));
  if (widest > WIDEST) return false;
  if (widest < NARROWEST || lines.length < LEAST_LINES) return undefined;
  const broken = lines.filter(
    (line) => line.length > 0.7 * widest && /[\p{L},]/u.test(line.trimEnd().slice(-1)),
  );
  return broken.length >= lines.length / 2 ? true : undefined;
}
