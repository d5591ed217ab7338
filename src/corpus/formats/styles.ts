/** A word processor's style, as far as it bears on whether text is shown. */
export interface Style {
  parent?: string;
  /** Absent where it follows its parent. */
  isHidden?: boolean;
}

/** More than any document has, so that styles that are based on each other end. */
const MOST_PARENTS = 50;

/** Whether a style hides its text, or nothing where neither it nor a parent says. */
export function hiddenBy(styles: ReadonlyMap<string, Style>, name?: string): boolean | undefined {
  for (let step = 0; name !== undefined && step < MOST_PARENTS; step++) {
    const style = styles.get(name);
    if (style?.isHidden !== undefined) return style.isHidden;
    name = style?.parent;
  }
  return undefined;
}

/** The styles that Word and LibreOffice have for block quotations, by their ids in English and some other languages. */
const QUOTING =
  /^(?:(?:Intense|Block)?Quot(?:e|ations?)|Block(?:_20_)?Text|Zitat|Citation|Cita|Citazione|Citaat)$/i;

/** Whether a style, or the one that it is based on, is for block quotations. */
export const isQuoting = (styles: ReadonlyMap<string, Style>, name = ''): boolean =>
  QUOTING.test(name) || QUOTING.test(styles.get(name)?.parent ?? '');
