import { advised } from '../../core/advice.ts';
import type { Document } from '../../corpus/document.ts';

/** Each kind of finding, and how to put it right. The kinds are a public interface. */
export const FIXES = {
  duplicate: 'Remove all but one copy, or move it to its real author.',
  'shared-passage': 'Exclude the passage from the texts that borrowed it, or remove one of them.',
  name: `${advised('maskNames')}, so that the answer rests on style.`,
  'short-text': 'Join it with other messages that are surely by the same writer.',
  'little-known': 'Add more known writing, of the same kind as the questioned text.',
  unequal:
    'Add texts by the authors with least, or see whether the answer holds with fewer texts by the others.',
  languages: `Remove the texts in other languages, study each language apart, or ${advised('language')}.`,
  spelling: `${advised('spelling')}, or take every author’s texts from one edition.`,
  typography: `Take every author's texts from the same source, or ${advised('wordsAlone')}.`,
  form: 'Get the texts as they were written, or texts of the same form by most of the other authors.',
  ocr: `${advised('correct')}.`,
  'no-author': 'Give each an author, or make it a questioned text.',
} as const;

export type FindingKind = keyof typeof FIXES;

/** Something about the texts that could mislead a result. */
export interface Finding {
  readonly kind: FindingKind;
  /** A sentence in plain words. */
  readonly finding: string;
  readonly documents: readonly Document[];
}

/** Texts of one side may resemble each other. The author of a questioned text is an answer, which no check reads. */
export function sideOf({ role, author }: Document): string {
  return role === 'questioned' ? role : role === 'known' ? author : `reference, ${author}`;
}

export function described(document: Document): string {
  return `${document.name} (${sideOf(document)})`;
}
