import { randomUUID } from 'node:crypto';
import { mkdir } from 'node:fs/promises';
import { discard, newScratch, saving } from '../case/disk.ts';
import { OpenCase } from '../case/open-case.ts';
import { rememberCase } from '../case/recent.ts';
import { createCase, freeFolder } from '../case/store.ts';
import { Problem } from '../core/problem.ts';
import { caseView, type CaseView, type Identity } from './case-view.ts';
import type { Host } from './host.ts';

/** Files on their way into or out of a case. */
export interface Transfer {
  readonly id: string;
  readonly folder: string;
  readonly uploads: string[];
  readonly paths: readonly string[];
  bytes: number;
}

/** A page that was closed never clears its transfer, so the oldest goes when there are too many. */
const MOST_TRANSFERS = 4;

/** The case that the window has open. It is the app's only state. */
export class Session {
  current?: OpenCase;
  private readonly transfers = new Map<string, Transfer>();
  /** By folder. */
  private readonly identities = new Map<string, Identity>();

  constructor(private readonly host: Host) {}

  /** `folder` is the case that the page believes open: a second tab may have opened another. */
  needed(folder?: string): OpenCase {
    if (!this.current) throw new Problem('No case is open. Add texts or open a case on the Start screen.');
    if (folder !== undefined && folder !== this.current.folder)
      throw new Problem(
        'Another window has opened a different case, so nothing was changed. Open this case again.',
      );
    return this.current;
  }

  /** The case that is open already stays as it is, with all that can be undone. */
  async show(wanted: OpenCase): Promise<OpenCase> {
    const open = wanted.folder === this.current?.folder ? this.current : wanted;
    await rememberCase(this.host.dataFolder, open.folder, (await open.read()).name);
    await this.host.showRecent?.();
    return (this.current = open);
  }

  async view(heldInputs?: string): Promise<CaseView | null> {
    return this.current ? caseView(this.current, this.identityAt(this.current.folder), heldInputs) : null;
  }

  async rename(open: OpenCase, name: string): Promise<void> {
    const { folder } = open;
    const identity = this.identityAt(folder);
    await open.rename(name);
    this.identities.delete(folder);
    this.identities.set(open.folder, identity);
    await this.show(open);
  }

  async create(
    wanted = `Case of ${new Date().toLocaleDateString('en-GB', { dateStyle: 'long' })}`,
  ): Promise<OpenCase> {
    const { folder, name } = await freeFolder(this.host.casesFolder, wanted);
    await createCase(folder, name);
    const open = await OpenCase.at(folder);
    // It may take the place of a case that was deleted.
    this.identities.delete(open.folder);
    return this.show(open);
  }

  async newTransfer(paths: readonly string[] = []): Promise<Transfer> {
    const { dataFolder } = this.host;
    for (const id of [...this.transfers.keys()].slice(0, 1 - MOST_TRANSFERS)) await this.clearTransfer(id);
    const folder = await saving(dataFolder, async () => {
      await mkdir(dataFolder, { recursive: true });
      return newScratch(dataFolder);
    });
    const transfer = { id: randomUUID(), folder, uploads: [], paths, bytes: 0 };
    this.transfers.set(transfer.id, transfer);
    return transfer;
  }

  transfer(id: string): Transfer {
    const transfer = this.transfers.get(id);
    if (!transfer) throw new Problem('Those files are no longer held. Start again.');
    return transfer;
  }

  async clearTransfer(id: string): Promise<void> {
    const transfer = this.transfers.get(id);
    this.transfers.delete(id);
    if (transfer) await discard(transfer.folder);
  }

  async close(): Promise<void> {
    await Promise.all([...this.transfers.keys()].map((id) => this.clearTransfer(id)));
  }

  private identityAt(folder: string): Identity {
    const identity = this.identities.get(folder) ?? { key: randomUUID() };
    this.identities.set(folder, identity);
    return identity;
  }
}
