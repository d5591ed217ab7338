import { ca } from './ca/ca.ts';
import { de } from './de/de.ts';
import { en } from './en/en.ts';
import { es } from './es/es.ts';
import { fr } from './fr/fr.ts';
import { it } from './it/it.ts';
import { nl } from './nl/nl.ts';
import { pl } from './pl/pl.ts';
import { pt } from './pt/pt.ts';
import { ru } from './ru/ru.ts';
import type { Language } from './language.ts';

/** By BCP 47 tag. Where a text's language is in doubt and two lists fit it equally, the earlier is taken. */
export const LANGUAGES: Readonly<Partial<Record<string, Language>>> = {
  en,
  fr,
  it,
  es,
  pt,
  de,
  nl,
  pl,
  ru,
  ca,
};
