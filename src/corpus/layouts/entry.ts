import type { Metadata, Role } from '../document.ts';
import type { Extract, Reading } from '../reading.ts';

/** A text with the name, role and author that a layout proposes for it. */
export interface Entry {
  readonly reading: Reading;
  readonly extract: Extract;
  readonly name: string;
  readonly role: Role;
  readonly author: string;
  readonly metadata: Metadata;
}
