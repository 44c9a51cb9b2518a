import type { Locator } from '@playwright/test';
import { expectAccessible } from './support/axe';
import { expect } from './support/fixtures';
import { button, complete, fill, GOAL, test } from './support/goalLoop';
import { call, Gate } from './support/model';

async function middleOf(part: Locator) {
  await expect(part).toBeVisible();
  const box = await part.boundingBox();
  if (!box) throw new Error('It is not visible');
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

test('the strip is on every page of the garden, and works there', async ({
  page,
  plot,
  loop: { strip, panel, start },
}) => {
  const gate = new Gate();
  const checks = [{ kind: 'count', plant: 'lettuce', min: 1 }];
  await start({ checks }, fill('West bed'), [gate, ...complete('Planted.')], ['Finished.']);
  await gate.reached;
  const pages = page.getByRole('navigation', { name: 'Garden' });
  for (const name of ['This week', 'Calendar', 'Year', 'Journal', 'Plan', 'Harvests']) {
    const link = pages.getByRole('link', { name, exact: true });
    await link.click();
    await expect(link).toHaveAttribute('aria-current', 'page');
    await expect(strip).toContainText('active · iteration 1/25');
  }

  gate.open();
  await expect(strip).toContainText('goal met and verified · 1 iteration');
  await page.reload();
  await expect(strip).toContainText('goal met and verified');
  await expectAccessible(page, 'the strip on another page');
  await button(strip, 'Review').click();
  await button(panel, 'Undo all').click();
  await expect.poll(() => plot.growing('West bed')).toEqual([]);
});

test('the strip says that a blocked loop needs an answer', async ({ loop: { strip, start } }) => {
  const blocked = call('goal_loop_complete', { outcome: 'blocked', summary: 'Which crop?' });
  await start({}, [blocked], ['Tell me which crop.']);
  await expect(strip).toContainText('needs your answer');
});

for (const [name, viewport] of Object.entries({
  'on a phone': { width: 390, height: 844 },
  'on a tablet': { width: 1024, height: 768 },
})) {
  test.describe(name, () => {
    test.use({ viewport, hasTouch: true });

    test('a second tap on the strip’s Stop shows the loop, and doesn’t dismiss it', async ({
      page,
      loop: { strip, panel, start },
    }) => {
      await start({}, [new Gate()]);
      await expect(strip).toContainText('iteration 1/25');
      const { x, y } = await middleOf(button(strip, 'Stop'));
      await page.touchscreen.tap(x, y);
      await expect(strip).toContainText('stopped');
      // A click, since a tap that comes soon enough counts as half of a double click, and is dropped.
      await page.mouse.click(x, y);
      await expect(panel).toContainText('It was stopped before it finished');
    });

    test('the panel’s Dismiss is not where its Stop was', async ({
      loop: { strip, panel, start },
    }) => {
      await start({}, [new Gate()]);
      await strip.getByText(GOAL).tap();
      const stop = await middleOf(button(panel, 'Stop'));
      await button(panel, 'Stop').tap();
      const dismiss = await middleOf(button(panel, 'Dismiss'));
      expect(stop.y - dismiss.y).toBeGreaterThan(50);
    });
  });
}
