import type { Component } from 'svelte';
import type { IconName } from '../parts/icons.ts';
import Attribute from './attribute/Attribute.svelte';
import Runs from './runs/Runs.svelte';
import Start from './start/Start.svelte';
import Texts from './texts/Texts.svelte';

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
  { id: 'start', label: 'Start', icon: 'start', view: Start },
  { id: 'texts', label: 'Texts', icon: 'texts', view: Texts },
  { id: 'attribute', label: 'Attribute', icon: 'attribute', view: Attribute },
  { id: 'runs', label: 'Runs', icon: 'runs', view: Runs },
];
