import { census, lackOfAuthors, type Lack } from '../../../study/texts.ts';

/** For a study that one author's texts, or the questioned ones, are enough for. */
export function lackOfTexts(): Lack | undefined {
  const { authors, questioned } = census();
  return authors + questioned > 0 ? undefined : lackOfAuthors();
}
