/** What an edition of an old text may do, each with the pattern that shows it and what it is called. */
const CONVENTIONS = [
  { pattern: /ſ/g, has: 'the long s', lacks: 'no long s' },
  {
    pattern: /\b(?:fuch|fh(?:all|ould|e)|th[eo]fe|m[ou]ft|firft|fome|alfo|faid)\b/g,
    has: 'the long s read as f',
    lacks: 'no f for s',
  },
  {
    pattern:
      /\b(?:anie|e?verie|onlie|countrie|bodie|libertie|authoritie|necessitie|\w+(?:al|ful|ous|ent)lie)\b/g,
    has: '-ie for -y',
    lacks: '-y as today',
  },
  { pattern: /[þȝ]/gi, has: 'thorn or yogh', lacks: 'no thorn or yogh' },
  { pattern: /[æœ]/g, has: 'the ligatures æ and œ', lacks: 'no ligatures', isLiving: true },
  {
    pattern: /&(?:thorn|eth|yogh|aelig|oelig|[aeiou](?:macr|grave|acute|uml|circ));/gi,
    has: 'letters as entities',
    lacks: 'no entities',
  },
  {
    pattern: /(?<![\p{L}\p{M}])(?:u[aeio][cdlmnrst]|v(?:p|n[dt]|se|t(?!\p{L}))|(?:ha|lo|gi|li|ne|e|o)ue)/gu,
    has: 'u and v as one letter',
    lacks: 'u and v as today',
    // One word alone may be Dutch "uit" or German "neue".
    needsVariety: true,
  },
  {
    pattern: /(?<![\p{L}\p{M}])(?:(?:e|cu|hu)jus|jam(?!\p{L}))/gu,
    has: 'j in “ejus”',
    lacks: 'i in “eius”',
    other: /\b(?:e|cu|hu)ius\b/,
  },
  { pattern: /[āēīōū]/g, has: 'macrons', lacks: 'no macrons', isLiving: true },
  { pattern: /ϲ/g, has: 'the lunate sigma', lacks: 'no lunate sigma' },
  { pattern: /[\u1f00-\u1fff]/g, has: 'Greek breathings', lacks: 'no Greek breathings' },
];

export const CONVENTION_COUNT = CONVENTIONS.length;

const SAMPLED = 6000;
/** A shorter text may lack a convention by chance. */
const LEAST_TO_LACK = 1000;
/** Fewer uses may be a name or a quotation. */
const LEAST_USES = 3;
const ANY =
  /[^\0-\xbf\u2000-\u206f]|&[a-zA-Z]{3}|\b(?:u[aeio]|v[npst]|(?:ha|lo|gi|li|ne|e|o)ue|(?:e|cu|hu)[ij]us|fh|fuch|th[eo]fe|m[ou]ft)|(?:an|ver|onl|untr|bod|bert|[rs]it|[lst]l)ie\b/;
const MODERN = CONVENTIONS.map(({ lacks, other }) => (other ? undefined : lacks));

/** For each convention, how a text stands to it, if that shows. */
export function conventionsOf(text: string): readonly (string | undefined)[] {
  const sample = text.slice(0, SAMPLED);
  const canLack = sample.length >= LEAST_TO_LACK;
  if (!ANY.test(sample)) return canLack ? MODERN : [];
  return CONVENTIONS.map(({ pattern, has, lacks, other, needsVariety }) => {
    const found = sample.match(pattern) ?? [];
    const uses = needsVariety ? new Set(found).size : found.length;
    if (other) return other.test(sample) ? lacks : uses > 0 && /jus\b/.test(sample) ? has : undefined;
    return uses >= LEAST_USES ? has : uses === 0 && canLack ? lacks : undefined;
  });
}

/** The conventions that a text has. Ligatures and macrons are also letters of living languages, which come and go with the subject. */
export function conventionsIn(text: string): string[] {
  const found = conventionsOf(text);
  return CONVENTIONS.flatMap(({ has, isLiving }, at) => (found.at(at) === has && !isLiving ? has : []));
}
