import { expect, test } from './app.ts';
import { figure, open } from './pages.ts';
import { addKnown, addQuestioned, address, assumeClosedSet, downloaded, run, visit } from './studies.ts';

/** The colours of the case's authors, in the order of their first texts. */
const [WASHINGTON, WILSON, EISENHOWER] = ['#0072b2', '#d55e00', '#009e73'];

/** Each element's text and colours, in order. An export measures names in another font, so their thin leaders may differ. */
function contentOf(svg, markup) {
  const root = markup ? new DOMParser().parseFromString(markup, 'image/svg+xml') : svg;
  return [...root.querySelectorAll('text, path')]
    .filter((element) => element.getAttribute('stroke-width') !== '0.5')
    .map((element) => [
      element.textContent.trim(),
      ...['fill', 'stroke', 'stroke-width', 'stroke-dasharray'].map((name) => element.getAttribute(name)),
    ]);
}

/** Checks that a figure's export shows what the window does, and gives the colour of each name in its legend. */
async function legendOf(page, name) {
  const svg = figure(page, name).getByRole('img').locator('svg');
  const shown = await svg.evaluate(contentOf, '');
  const file = await downloaded(page, figure(page, name).getByRole('button', { name: 'SVG' }));
  expect(await svg.evaluate(contentOf, file.toString())).toEqual(shown);
  expect(shown.length).toBeGreaterThan(20);
  return Object.fromEntries(shown.map(([text], at) => [text, shown[at - 1]?.[1]]));
}

test('an author keeps one colour from screen to screen, and an export shows what the window does', async ({
  page,
  app,
}) => {
  await addKnown(page, app);
  await addQuestioned(page, app, { 'letter.txt': address(1, 5) });
  await visit(page, 'Explore');
  const all = { Washington: WASHINGTON, Wilson: WILSON, Eisenhower: EISENHOWER };
  expect(await legendOf(page, 'Dendrogram')).toMatchObject(all);
  await open(page, 'PCA');
  expect(await legendOf(page, 'Principal components')).toMatchObject(all);
  await open(page, 'Distances');
  expect(await legendOf(page, 'Heat map')).toMatchObject(all);
  await open(page, 'Rates');
  await page.getByRole('textbox', { name: 'Words or phrases' }).fill('we');
  await run(page, 'Count a word');
  await legendOf(page, 'Rates of “we”');

  await open(page, 'Zeta');
  await page.getByRole('combobox', { name: 'First author' }).selectOption('Eisenhower');
  await page.getByRole('combobox', { name: 'Second author' }).selectOption('Wilson');
  await run(page, 'Contrast words');
  expect(await legendOf(page, 'The texts by their marker words')).toMatchObject({
    Wilson: WILSON,
    Eisenhower: EISENHOWER,
  });

  await visit(page, 'Attribute');
  await assumeClosedSet(page);
  await run(page, 'Attribute');
  const unfold = page.getByRole('button', { name: 'Compare the nearest candidates' });
  if (await unfold.isVisible()) await unfold.click();
  await page.getByRole('combobox', { name: 'Compare Wilson with' }).selectOption('Eisenhower');
  await page.getByRole('tab', { name: 'In the text' }).click();
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    await expect(page.getByText('For Wilson', { exact: true })).toHaveCSS('--side', WILSON);
    await expect(page.getByText('For Eisenhower', { exact: true })).toHaveCSS('--side', EISENHOWER);
  }
});
