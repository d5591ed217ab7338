import { range } from '../../math/lists.ts';
import { hasForm } from '../checks/forms.ts';

/** Links, dates, times, amounts and marks of redaction. */
const INSERTED = /(?<!\S)(?:https?:\/\/\S+|\S{0,10}\d[-/:.,]\d\d\S*|\[\p{Lu}{4,}\]\S*) ?/gu;
/** So many words in a row, in so many texts, are a footer or a form's, whatever figures they hold. */
const FORMULA = { words: 6, texts: 3 };

function withoutFormulas(texts: readonly string[]): string[] {
  const words = texts.map((text) => text.match(/\S+\s*/g) ?? []);
  const runs = words.map((own) => {
    const shapes = own.map((word) => word.trimEnd().replace(/\d+/g, '0'));
    return range(Math.max(0, own.length - FORMULA.words + 1)).map((at) =>
      shapes.slice(at, at + FORMULA.words).join(' '),
    );
  });
  const holders = new Map<string, number>();
  for (const own of runs) for (const run of new Set(own)) holders.set(run, (holders.get(run) ?? 0) + 1);
  return words.map((own, text) => {
    let end = 0;
    const kept = own.filter((_, at) => {
      if ((holders.get(runs[text][at]) ?? 0) >= FORMULA.texts) end = at + FORMULA.words;
      return at >= end;
    });
    return kept.length > own.length / 4 ? kept.join('') : texts[text];
  });
}

/**
 * Texts as Link compares them, without what a shared source puts into them. Where several have no capitals all lose
 * theirs, since beside those the others too would seem to share a habit.
 */
export function levelled(texts: readonly string[]): string[] {
  const own = withoutFormulas(texts).map((text) => text.replace(INSERTED, '') || text);
  return texts.filter((text) => hasForm(text, 'no capitals')).length > 1
    ? own.map((text) => text.toLowerCase())
    : own;
}
