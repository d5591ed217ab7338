import { z } from 'zod';
import { counted, listed } from '../core/wording.ts';
import { FIXES } from '../validation/checks/finding.ts';
import { findingsOf } from '../validation/checks/findings.ts';
import { profileBatch } from '../validation/checks/profile.ts';
import { nominal } from './common/columns.ts';
import { tableOf } from './result.ts';
import { KNOWN, QUESTIONED, defineStudy } from './study.ts';

const MOST_FILES_SHOWN = 20;

export const check = defineStudy({
  name: 'check',
  title: 'Checks',
  help: 'Look for copies, names, too little text and other things that could mislead a result.',
  inputs: [
    KNOWN,
    { ...QUESTIONED, optional: true },
    { flag: 'reference', role: 'reference', help: 'texts by other people', optional: true },
  ],
  options: z.strictObject({}),
  tasks: [profileBatch],
  isLookup: true,
  async run(documents, _options, compute) {
    const findings = await findingsOf(documents, compute);
    const found = findings.length === 0 ? 'nothing' : `${counted(findings.length, 'thing')} to look at`;
    return {
      headline: `The checks found ${found} in ${counted(documents.length, 'text')}.`,
      summary: { texts: documents.length, findings: findings.length },
      tables: [
        tableOf('findings', 'Findings', {
          columns: [
            nominal('kind', 'Kind'),
            nominal('finding', 'Finding'),
            nominal('fix', 'What to do'),
            nominal('files', 'Files'),
          ],
          rows: findings.map(({ kind, finding, documents: concerned }) => ({
            kind,
            finding,
            fix: FIXES[kind],
            files: listed(
              concerned.map(({ name }) => name),
              MOST_FILES_SHOWN,
            ),
            documents: JSON.stringify(concerned.map(({ id }) => id)),
          })),
        }),
      ],
    };
  },
});
