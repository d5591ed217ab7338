import type { Theme } from '../case/preferences.ts';
import type { Folders } from '../case/recent.ts';
import type { Progress } from '../core/compute.ts';

/** What differs between the Electron window and the browser host. */
export interface Host extends Folders {
  /** A native dialog. Gives absolute paths, or none if the user cancels. */
  readonly choosePaths?: (wanted: { title: string; kind: 'files' | 'folder' }) => Promise<string[]>;
  /** Hears the progress of the running job, and nothing once no job runs. */
  readonly showProgress?: (progress?: Progress) => void;
  /** Hears that a case was opened or renamed, which changes the recent ones. */
  readonly showRecent?: () => Promise<void>;
  /** Hears the theme, for the parts of the window that the system draws. */
  readonly showTheme?: (theme: Theme) => void;
}

/** What a menu asks of the page, as the detail of the event `publius-command`. */
export type Command =
  | { readonly kind: 'go'; readonly screen: string }
  | { readonly kind: 'new' }
  /** Without a folder, the page asks for one. */
  | { readonly kind: 'open'; readonly folder?: string };
