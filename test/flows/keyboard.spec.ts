import { expect, seeSampleAttributed, test } from './app.ts';
import { visit } from './studies.ts';

const MOST_STOPS = 400;

/** Notes the focused control, and says whether it is new and whether it shows a ring. */
function noteFocus() {
  const control = document.activeElement;
  const isNew = control !== document.body && !control.hasAttribute('data-reached');
  control.setAttribute('data-reached', '');
  const hasRing = [control, control.parentElement].some(
    (element) => element && getComputedStyle(element).outlineStyle !== 'none',
  );
  return { isNew, hasRing, html: control.outerHTML.slice(0, 120) };
}

/** The controls that Tab passed by. Arrow keys lead on within a group of tabs, choices or rows that it reached. */
function unreached() {
  return [...document.querySelectorAll('main :is(a[href], button, input, select, textarea, summary)')]
    .filter(
      (control) => control.checkVisibility({ visibilityProperty: true }) && !control.matches(':disabled'),
    )
    .filter((control) => {
      const group = control.closest('[role=tablist], [role=radiogroup], fieldset:has([type=radio]), table');
      return !control.hasAttribute('data-reached') && !group?.querySelector('[data-reached]');
    })
    .map((control) => control.outerHTML.slice(0, 120));
}

test('Tab reaches the controls of every screen, and shows where it is', async ({ page }) => {
  await seeSampleAttributed(page);
  await page.getByRole('button', { name: 'Address of 1821.txt' }).first().click();
  await expect(page.getByRole('table', { name: /^For James Monroe/ })).toBeVisible();
  for (const screen of [
    'Attribute',
    'Start',
    'Texts',
    'Evaluate',
    'Ablate',
    'Verify',
    'Habits',
    'Unknown hands',
    'Explore',
    'Tools',
    'Runs',
  ]) {
    await visit(page, screen);
    await expect(page.getByRole('navigation').getByRole('link', { name: screen })).toHaveAttribute(
      'aria-current',
    );
    await expect(page.getByRole('progressbar')).toHaveCount(0);
    await page.evaluate(() => {
      for (const control of document.querySelectorAll('[data-reached]'))
        control.removeAttribute('data-reached');
    });
    const ringless = [];
    for (let stop = 0, repeats = 0; stop < MOST_STOPS && repeats < 3; stop++) {
      await page.keyboard.press('Tab');
      const { isNew, hasRing, html } = await page.evaluate(noteFocus);
      repeats = isNew ? 0 : repeats + 1;
      if (isNew && !hasRing) ringless.push(html);
    }
    expect.soft(await page.locator('main [data-reached]').count(), screen).toBeGreaterThan(0);
    expect.soft(ringless, screen).toEqual([]);
    expect.soft(await page.evaluate(unreached), screen).toEqual([]);
  }
});
