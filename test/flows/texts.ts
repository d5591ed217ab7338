import { expect } from '@playwright/test';

/** Drops files or folders as a file manager does. A drop made by a script could hold no folder. */
export async function dropOn(target, files: string[]) {
  const box = await target.boundingBox();
  const session = await target.page().context().newCDPSession(target.page());
  const drag = { x: box.x + 12, y: box.y + 12, data: { items: [], files, dragOperationsMask: 1 } };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', { type, ...drag });
  await session.detach();
}

export const zone = (page, role) => page.getByRole('group', { name: new RegExp(`^${role} texts$`, 'i') });

export async function confirmImport(page) {
  await page.getByRole('button', { name: /^Add [\d,]+ texts?$/ }).click({ timeout: 180_000 });
  await expect(page.getByRole('dialog')).toBeHidden({ timeout: 180_000 });
}

export const button = (holder, name) => holder.getByRole('button', { name, exact: true });

/** Presses a button that asks for files, and answers it. */
export async function chooseWith(asker, paths) {
  const [chooser] = await Promise.all([asker.page().waitForEvent('filechooser'), asker.click()]);
  await chooser.setFiles(paths);
}
