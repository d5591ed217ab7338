import { exists } from './disk.ts';
import { importInto } from './intake.ts';
import { OpenCase } from './open-case.ts';
import type { Runner } from './runner.ts';
import { candidates, createCase } from './store.ts';

const NOTES =
  'State of the Union addresses of four early presidents. One of each is held out as questioned: Washington gave that of 1794, Jefferson 1805, Madison 1813 and Monroe 1821. The openings of twelve other presidents’ addresses are the reference.';
const ROLES = ['known', 'questioned', 'reference'] as const;

/** The sample as a case. One that the user has since changed is theirs, and a fresh one is made beside it. */
export async function openSample(parent: string, run: Runner): Promise<OpenCase> {
  const all = candidates(parent, 'Sample');
  for (;;) {
    const { folder, name } = all.next().value;
    if (await exists(folder)) {
      const open = await OpenCase.at(folder).catch(() => undefined);
      const content = await open?.read();
      if (open && content?.log.length === 1 + ROLES.length && content.notes.startsWith(NOTES)) return open;
      continue;
    }
    await createCase(folder, name);
    const open = await OpenCase.at(folder);
    for (const role of ROLES)
      await importInto(open, { origins: { id: role, sample: true }, settings: { role } }, run);
    await open.setNotes(NOTES, '');
    return OpenCase.at(folder);
  }
}
