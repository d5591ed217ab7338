import { counted } from '../../core/wording.ts';
import type { Omission } from '../reading.ts';
import type { ReaderOptions, Content, Piece } from './content.ts';

const HEADER = /^\s*(?:From \S.*\r?\n)?(?:[!-9;-~]+:.*\r?\n(?:[ \t].*\r?\n)*){2,}/;
const FROM_ADDRESS = /^From:.*@|^Message-ID: *</im;

function isRawMail({ original }: Piece): boolean {
  const header = HEADER.exec(original)?.[0];
  return header !== undefined && FROM_ADDRESS.test(header);
}

/**
 * A table whose cells hold whole messages, with each read as mail. Its From line counts for more than a column that was
 * only taken for the author's, which often names the owner of the mailbox.
 */
export async function withMailCells(table: Content, { columns, readerFor }: ReaderOptions): Promise<Content> {
  const count = table.columns ? table.pieces.filter(isRawMail).length : 0;
  if (count === 0) return table;
  const [{ readMail }, { unreadable }] = await Promise.all([import('./mail.ts'), import('./attachments.ts')]);
  const rows: Piece[] = [];
  const attached: Piece[] = [];
  const omitted: Omission[] = [...(table.omitted ?? [])];
  for (const row of table.pieces) {
    const { part = '', role, metadata, sender } = row;
    if (!isRawMail(row)) {
      rows.push(row);
      continue;
    }
    try {
      const mail = await readMail(Buffer.from(row.original.trimStart()), { encoding: 'utf-8', readerFor });
      const [message, ...others] = mail.pieces;
      const { address, ...facts } = message.metadata ?? {};
      // Authors of one address are made one, which must not befall the labels of a chosen column.
      const writer = columns?.author
        ? { sender, isUnconfirmed: false, metadata: { ...metadata, ...facts } }
        : { isUnconfirmed: !message.sender, metadata: { ...metadata, ...message.metadata } };
      rows.push({ ...message, part, role, ...writer });
      for (const other of others) attached.push({ ...other, part: `${part}/${other.part}`, role });
      for (const each of mail.omitted ?? []) omitted.push({ ...each, part: `${part}/${each.part}` });
    } catch (error) {
      omitted.push(unreadable(part, error));
    }
  }
  const writers = columns?.author ? '' : ', by the sender that it names';
  const note = `${counted(count, 'row holds', 'rows hold')} raw mail. Each was read without its header${writers}.`;
  return { ...table, pieces: rows.concat(attached), omitted, notes: [...(table.notes ?? []), note] };
}
