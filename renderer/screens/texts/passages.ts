import type { Exclusion } from '../../../src/corpus/reading.ts';

export interface Passage {
  readonly start: number;
  readonly end: number;
  /** Why it is excluded; none for the author's own words. */
  readonly reason?: string;
}

/** A stretch of a text, cut wherever an exclusion begins or ends. Of overlapping ones, the first gives the reason. */
export function passagesOf(exclusions: readonly Exclusion[], from: number, to: number): Passage[] {
  const passages: Passage[] = [];
  let at = from;
  for (const exclusion of exclusions.filter(({ active }) => active).sort((a, b) => a.start - b.start)) {
    const [start, end] = [Math.max(at, exclusion.start), Math.min(to, exclusion.end)];
    if (start >= end) continue;
    if (start > at) passages.push({ start: at, end: start });
    passages.push({ start, end, reason: exclusion.reason });
    at = end;
  }
  return at < to ? [...passages, { start: at, end: to }] : passages;
}

/** Where each page of a long text begins, and then its end. A page breaks at a space, or at least between characters. */
export function pageBreaks(text: string, size: number): number[] {
  const breaks = [0];
  for (let at = size; at < text.length; at += size) {
    const space = text.slice(at, at + size / 10).search(/\s/);
    at += space >= 0 ? space : Number(/[\udc00-\udfff]/.test(text[at]));
    breaks.push(at);
  }
  return [...breaks, text.length];
}

/** The part of the user's selection that lies in an element, counted in the element's characters. */
export function selectionIn(element: HTMLElement): { start: number; end: number } | undefined {
  const selection = getSelection();
  const range = selection?.rangeCount ? selection.getRangeAt(0) : undefined;
  if (!range?.intersectsNode(element)) return undefined;
  const offsetOf = (node: Node, offset: number): number => {
    const before = document.createRange();
    before.selectNodeContents(element);
    if (before.comparePoint(node, offset) <= 0) before.setEnd(node, offset);
    return before.toString().length;
  };
  const [start, end] = [
    offsetOf(range.startContainer, range.startOffset),
    offsetOf(range.endContainer, range.endOffset),
  ];
  return start < end ? { start, end } : undefined;
}

/** Some of an element's characters, as far as it has them. */
export function rangeIn(element: HTMLElement, start: number, end: number): Range {
  const range = document.createRange();
  const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  for (
    let passed = 0, node;
    passed <= end && (node = texts.nextNode() as Text | null);
    passed += node.length
  ) {
    if (passed <= start) range.setStart(node, Math.min(node.length, start - passed));
    range.setEnd(node, Math.min(node.length, end - passed));
  }
  return range;
}
