import { catalogue } from '../../api/catalogue.ts';

/** A study's title, or its name where this version of Publius lacks it. */
export const titleOf = (study: string): string =>
  catalogue.studies.find(({ id }) => id === study)?.label ?? study;
