import type { Progress } from '../core/compute.ts';

/** What differs between the Electron window and the browser host. */
export interface Host {
  readonly kind: 'electron' | 'browser';
  /** Where the app keeps its list of recent cases. */
  readonly dataFolder: string;
  /** Where new cases go. */
  readonly casesFolder: string;
  /** A native dialog. Gives absolute paths, or none if the user cancels. */
  readonly choosePaths?: (wanted: { title: string; kind: 'files' | 'folder' }) => Promise<string[]>;
  /** Hears the progress of the running job, and nothing once no job runs. */
  readonly showProgress?: (progress?: Progress) => void;
}
