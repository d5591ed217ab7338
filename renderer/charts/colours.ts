import { onDark } from '../../src/figures/palette.ts';
import { theme } from '../shell/theme.svelte.ts';

/** A figure's colour in the theme of the window. */
export const themed = (colour: string): string => (theme.isDark ? onDark(colour) : colour);
