import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { joined, pdfText, tablesOf } from '../report/reading.ts';
import { SCRIPTS } from '../report/scripts.ts';
import { expect, test, watchFaults } from './app.ts';
import {
  addKnown,
  addQuestioned,
  address,
  assumeClosedSet,
  downloaded,
  inspect,
  run,
  visit,
} from './studies.ts';

const AUTHORS = ['Γιώργος', '王小明', '<img src=x onerror=alert(1)>'];

test('runs become a PDF, a page that needs nothing else, and tables', async ({ page, app, browser }) => {
  await addKnown(page, app, AUTHORS);
  await addQuestioned(page, app, { 'письмо.txt': address(1, 5) });
  for (const study of ['Evaluate', 'Attribute']) {
    await visit(page, study);
    await run(page, study);
  }
  const dialog = page.getByRole('dialog', { name: 'Make a report' });
  const [open, save] = [
    page.getByRole('button', { name: 'Report…' }),
    dialog.getByRole('button', { name: 'Save report' }),
  ];
  const [evaluation, attribution] = [/Run 1: Evaluate/, /Run 2: Attribute/].map((name) =>
    dialog.getByRole('checkbox', { name }),
  );

  await open.click();
  await expect(attribution).toBeChecked();
  await expect(evaluation).not.toBeChecked();
  await dialog.getByRole('button', { name: 'All', exact: true }).click();
  await expect(evaluation).toBeChecked();
  await dialog.getByRole('button', { name: 'None' }).click();
  await expect(save).toBeDisabled();
  await attribution.check();
  await dialog.getByRole('tab', { name: 'Your statement' }).click();
  await dialog.getByLabel('Analyst').fill('A. Lee');
  await dialog.getByRole('tab', { name: 'Runs and form' }).click();
  await inspect(page, 'report-dialog');
  // Saved with no pause after the typing.
  await dialog.getByLabel('Notes').fill(Object.values(SCRIPTS).join('\n'));
  const text = joined(await pdfText(await downloaded(page, save)));
  for (const words of ['A. Lee', 'Appendix 1. Run 2: Attribute', 'письмо.txt', SCRIPTS.korean, ...AUTHORS])
    expect(text).toContain(joined(words));
  expect(text).not.toContain(joined('Run 1: Evaluate'));
  await expect(dialog).toBeHidden();

  await visit(page, 'Runs');
  await open.click();
  await expect(evaluation).toBeChecked();
  await dialog.getByRole('radio', { name: /CSV/ }).check();
  expect(tablesOf(await downloaded(page, save))['run-2-answers.csv']).toMatchObject([
    { file: 'письмо.txt', nearest: '王小明' },
  ]);

  await open.click();
  await expect(evaluation).toBeChecked();
  await dialog.getByRole('radio', { name: /HTML/ }).check();
  const file = join(app.home, 'report.html');
  writeFileSync(file, await downloaded(page, save));
  const reader = await browser.newContext({ offline: true });
  const faults = await watchFaults(reader, (url) => url.startsWith(pathToFileURL(file).href));
  const report = await reader.newPage();
  await report.goto(pathToFileURL(file).href);
  await inspect(report, 'report-page');
  await report.getByRole('link', { name: 'Run 1: Evaluate' }).click();
  await expect(report.getByRole('heading', { name: 'Appendix 1. Run 1: Evaluate' })).toBeInViewport();
  await expect(report.getByRole('img', { name: 'Confusion matrix' })).toContainText('王小明');
  await expect(report.locator('img')).toHaveCount(0);
  const states = await report.evaluate(async () =>
    [...(await document.fonts.ready)].map(({ status }) => status),
  );
  expect(states).toContain('loaded');
  expect(states).not.toContain('error');
  expect(faults).toEqual([]);
  await reader.close();
});

test('the evidence for an answer is kept, reopened and reported', async ({ page, app }) => {
  await addKnown(page, app);
  await addQuestioned(page, app, { 'letter.txt': address(1, 5) });
  await visit(page, 'Attribute');
  await assumeClosedSet(page);
  await run(page, 'Attribute');
  const keep = page.getByRole('button', { name: 'Keep for the report' });
  for (const [tab, kept] of [
    ['Other methods', 'run 2'],
    ['Evidence', 'run 3'],
  ]) {
    await page.getByRole('tab', { name: tab }).click();
    await keep.click();
    await expect(page.getByRole('link', { name: kept })).toBeVisible();
    await expect(keep).toBeDisabled();
  }
  await inspect(page, 'evidence-kept');
  await page.getByRole('link', { name: 'run 3' }).click();
  await expect(page.getByRole('table', { name: 'Strongest evidence' })).toBeVisible();
  await inspect(page, 'evidence-run');
  await visit(page, 'Attribute');
  await page.getByRole('button', { name: 'Report…' }).click();
  await expect(page.getByRole('checkbox', { name: /Run 3: Evidence/ })).toBeChecked();
  const pdf = await downloaded(page, page.getByRole('button', { name: 'Save report' }));
  writeFileSync(test.info().outputPath('evidence.pdf'), pdf);
  const text = joined(await pdfText(pdf));
  for (const words of ['What in letter.txt speaks for Wilson', 'also find Wilson nearest'])
    expect(text).toContain(joined(words));
});

test('a chart is saved as SVG with its labels as text, and as a PNG four times its size', async ({
  page,
  app,
}) => {
  await addKnown(page, app, AUTHORS);
  await visit(page, 'Evaluate');
  await run(page, 'Evaluate');
  await page.emulateMedia({ colorScheme: 'dark' });
  const figure = page.getByRole('figure', { name: 'Confusion matrix' });
  const svg = (await downloaded(page, figure.getByRole('button', { name: 'SVG' }))).toString();
  expect(svg).toContain('>王小明</text>');
  expect(svg).not.toContain('<img');
  expect(svg).toMatch(/<rect [^>]*fill="#fff(fff)?"/);
  const png = await downloaded(page, figure.getByRole('button', { name: 'PNG' }));
  const size = /width="([\d.]+)" height="([\d.]+)"/.exec(svg).slice(1);
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(
    size.map((side) => Math.ceil(4 * Number(side))),
  );
  writeFileSync(test.info().outputPath('chart.png'), png);
});
