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
