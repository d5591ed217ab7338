import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const SHARED = fileURLToPath(new URL('../../shared', import.meta.url));

/** The benchmark corpora lie beside the checkout, where they are present at all. Tests that need them skip without. */
export const hasShared = existsSync(join(SHARED, 'corpora'));
export const sharedPath = (...parts) => join(SHARED, ...parts);
