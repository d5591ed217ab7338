import { MediaQuery } from 'svelte/reactivity';

export const THEMES = ['system', 'light', 'dark'] as const;
export type Theme = (typeof THEMES)[number];

const STORED = 'publius.theme';
const systemIsDark = new MediaQuery('prefers-color-scheme: dark');
let chosen = $state<Theme>(THEMES.find((name) => name === localStorage.getItem(STORED)) ?? 'system');

export const theme = {
  get chosen(): Theme {
    return chosen;
  },
  set chosen(name: Theme) {
    chosen = name;
    localStorage.setItem(STORED, name);
  },
  get isDark(): boolean {
    return chosen === 'system' ? systemIsDark.current : chosen === 'dark';
  },
};
