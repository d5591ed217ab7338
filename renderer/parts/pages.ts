import type { Component } from 'svelte';

/** One page of a screen that has several. Its view brings its own `Screen` or `StudyScreen`. */
export interface Page {
  /** Its address is `#/<screen>/<id>`. */
  readonly id: string;
  /** Pages of one group stand together under its name. */
  readonly group: string;
  /** A word or two: a dozen share one line. */
  readonly label: string;
  readonly view: Component;
  readonly isBusy?: () => boolean;
}
