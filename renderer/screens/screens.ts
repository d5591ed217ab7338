import type { Component } from 'svelte';
import type { IconName } from '../parts/icons.ts';
import Ablate from './ablate/Ablate.svelte';
import { ablation } from './ablate/ablation.svelte.ts';
import Attribute from './attribute/Attribute.svelte';
import { attribution } from './attribute/attribution.svelte.ts';
import Evaluate from './evaluate/Evaluate.svelte';
import { evaluation } from './evaluate/evaluation.svelte.ts';
import Explore from './explore/Explore.svelte';
import { PAGES } from './explore/pages.ts';
import Habits from './habits/Habits.svelte';
import { habitsRun } from './habits/habits.svelte.ts';
import Hands from './hands/Hands.svelte';
import { changing, linking } from './hands/hands.svelte.ts';
import Runs from './runs/Runs.svelte';
import Start from './start/Start.svelte';
import Texts from './texts/Texts.svelte';
import { TOOLS } from './tools/pages.ts';
import Tools from './tools/Tools.svelte';
import { validation, verification } from './verify/verification.svelte.ts';
import Verify from './verify/Verify.svelte';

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
  {
    id: 'attribute',
    label: 'Attribute',
    icon: 'attribute',
    view: Attribute,
    isBusy: () => attribution.job.isRunning,
  },
  {
    id: 'evaluate',
    label: 'Evaluate',
    icon: 'evaluate',
    view: Evaluate,
    isBusy: () => evaluation.job.isRunning,
  },
  { id: 'ablate', label: 'Ablate', icon: 'ablate', view: Ablate, isBusy: () => ablation.job.isRunning },
  {
    id: 'verify',
    label: 'Verify',
    icon: 'verify',
    view: Verify,
    isBusy: () => validation.job.isRunning || verification.job.isRunning,
  },
  { id: 'habits', label: 'Habits', icon: 'habits', view: Habits, isBusy: () => habitsRun.job.isRunning },
  {
    id: 'hands',
    label: 'Unknown hands',
    icon: 'hands',
    view: Hands,
    isBusy: () => linking.job.isRunning || changing.job.isRunning,
  },
  {
    id: 'explore',
    label: 'Explore',
    icon: 'explore',
    view: Explore,
    isBusy: () => PAGES.some((page) => page.isBusy?.()),
  },
  {
    id: 'tools',
    label: 'Tools',
    icon: 'tools',
    view: Tools,
    isBusy: () => TOOLS.some((page) => page.isBusy?.()),
  },
  { id: 'runs', label: 'Runs', icon: 'runs', view: Runs },
];
