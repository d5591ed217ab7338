import type { Catalogue, OptionSchemas } from '../../src/api/catalogue.ts';
import { api, json } from './client.ts';

/** It never changes, and nothing can be shown without it, so the page waits for it once. */
export const catalogue: Catalogue = await json(api.catalogue.$get());

export function optionsOf(study: string): OptionSchemas {
  return catalogue.studies.find(({ id }) => id === study)?.options ?? {};
}
