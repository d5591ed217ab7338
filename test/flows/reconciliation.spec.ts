import { join } from 'node:path';
import { folderWith } from '../folders.ts';
import { expect, test } from './app.ts';
import { inspect, rowsOf, visit } from './studies.ts';
import { button, confirmImport, dropOn, zone } from './texts.ts';

const stamped = (stamp, ...lines) => lines.map((line) => `${stamp} ${line}\n`).join('');

test('every file and message is accounted for, before the import and after a restart', async ({
  page,
  app,
}) => {
  const folder = folderWith(join(app.home, 'phone'), {
    'chat.txt': stamped(
      '13/10/2024, 18:01 -',
      'Ann created group "Quay"',
      'Ann: The ferry leaves at noon on Sunday',
      'Bo: <Media omitted>',
      'Bo: Liked “The ferry leaves at noon on Sunday”',
      'Bo: Then we will walk round',
      'Bo: Bring the rope',
    ),
    'irc.txt': stamped('[10:10]', '<ann> is it running', '<bo> not yet', '<ann> pity'),
    '.DS_Store': 'x',
  });
  await visit(page, 'Texts');
  await dropOn(zone(page, 'Known'), [folder]);
  await expect(page.getByRole('dialog')).toContainText('irc.txt: it is a chat or a transcript');
  await page.getByText('6 texts and messages: 3 read, 3 excluded, 0 unreadable').click();
  await expect(rowsOf(page, 'Files')).toHaveText([
    /irc.txt\s*unreadable/,
    /DS_Store\s*excluded/,
    /chat.txt\s*read\s*whatsapp\s*6\s*3\s*3\s*0/,
  ]);
  await inspect(page, 'import-reconciliation');
  await page.getByRole('tab', { name: 'Text by text' }).click();
  await page.getByLabel('Add chat.txt#4').uncheck();
  await confirmImport(page);

  await app.restart();
  await page
    .getByRole('button', { name: /Case of phone/ })
    .first()
    .click();
  await visit(page, 'Texts');
  await inspect(page, 'texts-imported');
  await button(page, 'Imports…').click();
  await expect(rowsOf(page, 'Messages left out')).toHaveText([
    /line 1\s*excluded\s*notice.*created group/,
    /line 3\s*excluded\s*placeholder/,
    /reaction to another message\s*Liked/,
    /left out by the analyst/,
  ]);
  await inspect(page, 'reconciliation');
});

test('a refused export is read once the analyst says how', async ({ page, app }) => {
  const folder = folderWith(join(app.home, 'odd'), {
    'rows.csv': 'who,text\nAnn,Is it running\nBo,Not yet',
    'story.txt': stamped('[10:10]', 'Al: is it running', 'Cy: not yet', 'Al: pity'),
  });
  await dropOn(zone(page, 'Known'), [folder]);
  await expect(page.getByRole('dialog')).toContainText('2 files left out');
  await inspect(page, 'import-refused');
  await page.getByLabel('Author column').selectOption('None');
  await expect(page.getByRole('dialog')).toContainText('1 file left out');
  await button(page, 'Keep them whole').click();
  await expect(page.getByRole('dialog')).toContainText('2 files: 2 read');
  await expect(page.getByRole('dialog')).toContainText('It was kept whole as one text, though');
});

test('two exports of one chat give each message once, and the import says so', async ({ page, app }) => {
  const early = stamped(
    '13/10/2024, 18:01 -',
    'Ann: The ferry leaves at noon',
    'Bo: Then we will walk round',
  );
  const folder = folderWith(join(app.home, 'exports'), {
    'early.txt': early,
    'later.txt': early + stamped('14/10/2024, 09:30 -', 'Ann: Bring the rope'),
  });
  await visit(page, 'Texts');
  await dropOn(zone(page, 'Known'), [folder]);
  await confirmImport(page);
  await expect(page.getByText('Left out 2 messages that another of the files has too.')).toBeVisible();
  await expect(rowsOf(page, 'Texts')).toHaveCount(3);
  await inspect(page, 'import-repeats');
});
