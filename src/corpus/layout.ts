import type { Metadata, Role } from './document.ts';
import type { Extract, Reading } from './reading.ts';

/** A text with the name, role and author that a layout proposes for it. */
export interface Entry {
  readonly reading: Reading;
  readonly extract: Extract;
  readonly name: string;
  readonly role: Role;
  readonly author: string;
  readonly metadata: Metadata;
}

export interface Proposal {
  readonly layout: string;
  /** Every layout that could apply to these files, the likeliest first. */
  readonly choices: readonly { readonly id: string; readonly label: string }[];
  readonly entries: readonly Entry[];
}

const FOLDERS = { id: 'folders', label: 'A folder for each author' };

/** Works out who wrote what from how the files are arranged. `role` is the one that the user gave them. */
export function proposeLayout(readings: readonly Reading[], role: Role): Proposal {
  const entries = readings.flatMap((reading) =>
    reading.extracts.map((extract) => ({
      reading,
      extract,
      name: reading.path,
      role,
      author: reading.path.split('/').at(-2) ?? '',
      metadata: extract.metadata,
    })),
  );
  return { layout: FOLDERS.id, choices: [FOLDERS], entries };
}
