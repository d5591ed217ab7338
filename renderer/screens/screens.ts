import type { Component } from 'svelte';
import type { IconName } from '../parts/icons.ts';
import Attribute from './attribute/Attribute.svelte';

export interface ScreenEntry {
  /** Its address is `#/<id>`. */
  readonly id: string;
  readonly label: string;
  readonly icon: IconName;
  readonly view: Component;
  /** Whether its work goes on, which the sidebar shows from any other screen. */
  readonly isBusy?: () => boolean;
}

/** The steps, in the order of the work. The app opens on the first. */
export const SCREENS: readonly ScreenEntry[] = [
  { id: 'attribute', label: 'Attribute', icon: 'attribute', view: Attribute },
];
