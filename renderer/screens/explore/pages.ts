import type { Page } from '../../parts/pages.ts';

/** One line a page. Groups stand in the order of their first pages, and the screen opens on the first of all. */
export const PAGES: readonly Page[] = [];
