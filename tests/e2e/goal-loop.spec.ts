import { expectAccessible } from './support/axe';
import { expect } from './support/fixtures';
import { button, complete, fill, GOAL, test } from './support/goalLoop';
import { call, Gate } from './support/model';

const checks = [{ kind: 'coverage', min: 50 }];

test('a loop fills three beds, pauses, resumes, finishes, is undone and dismissed', async ({
  page,
  planner,
  plot,
  loop: { strip, panel, start },
}) => {
  const [first, second] = [new Gate(), new Gate()];
  const planted = async () => (await plot.full()).plantings.length;
  await start(
    { checks },
    fill('West bed'),
    [first, 'One done.'],
    fill('Middle bed', 'carrot'),
    [second, 'Two done.'],
    fill('East bed', 'onion'),
    complete('All **three** are planted.'),
    ['Finished.'],
  );
  await expect(strip.getByRole('button').first()).toHaveText(
    `Goal loop · active · iteration 1/25 · ${GOAL}`,
  );
  await expect(planner.listed('West bed')).toContainText('Lettuce');
  await expect(planner.changeCard).toContainText('Lettuce');
  const steps = page.getByRole('list', { name: 'Steps' });
  await expect(steps.last()).toContainText('Planting lettuce in West bed');
  await expect(steps.last()).not.toContainText('Planted');

  await button(strip, 'Pause').click();
  await expect(strip).toContainText('paused · iteration 1/25');
  await page.keyboard.press('Control+Shift+Y');
  await expect(button(panel, 'Undo all')).toBeDisabled();
  first.open();
  await expect(button(panel, 'Undo all')).toBeEnabled();
  await expect(panel).toContainText('You paused it.');
  await expect(panel.getByRole('img', { name: 'Failing' })).toHaveCount(1);
  await expect(panel).toContainText('East bed is empty');

  await button(panel, 'Resume').click();
  await expect(panel.getByRole('list', { name: 'Iterations' })).toContainText(
    /Iteration 2.*Carrot/,
  );
  second.open();
  await expect(panel.getByText('Verified', { exact: true })).toBeVisible();
  await expect(panel).toContainText('All three are planted.');
  await expect(panel.getByRole('img', { name: 'Failing' })).toHaveCount(0);
  expect(await planted()).toBe(3);

  await button(panel, 'Undo all').click();
  await expect.poll(planted).toBe(0);
  await planner.saved();
  await page.reload();
  await expect(strip).toContainText('Undone');
  await strip.getByText(GOAL).click();
  await expect(panel).toContainText('all its changes have been undone');
  await expect(panel).not.toContainText(/verified/i);
  await button(panel, 'Redo all').click();
  await expect.poll(planted).toBe(3);
  await expect(panel.getByText('Verified', { exact: true })).toBeVisible();
  await button(panel, 'Undo all').click();
  await expect.poll(planted).toBe(0);
  await button(panel, 'Close').click();

  await expect(
    planner.conversation.getByRole('img', { name: 'Sent by the goal loop' }),
  ).toHaveCount(3);
  await expect(planner.conversation.getByText('You:')).toHaveCount(1);
  await planner.tab('History').click();
  await expect(page.getByText('Gardener, in a goal loop')).toHaveCount(3);
  await button(strip, 'Dismiss').click();
  await expect(strip).toBeHidden();
});

test('after Undo all, Redo brings back one iteration alone', async ({
  planner,
  plot,
  loop: { strip, panel, start },
}) => {
  await start(
    { checks },
    fill('West bed'),
    ['One done.'],
    fill('Middle bed', 'carrot'),
    ['Two done.'],
    fill('East bed', 'onion'),
    complete('All planted.'),
    ['Finished.'],
  );
  const planted = async () => (await plot.full()).plantings.length;
  await expect(planner.conversation).toContainText('Finished.');
  await strip.getByText(GOAL).click();
  await button(panel, 'Undo all').click();
  await button(panel, 'Redo: Iteration 2').click();
  await expect(button(panel, 'Undo: Iteration 2')).toBeEnabled();
  expect(await planted()).toBe(1);
  expect(await plot.growing('Middle bed')).toMatchObject([{ plant: 'Carrot' }]);
  await expect(panel).toContainText('Partly undone');
  await expect(panel).not.toContainText(/verified/i);
  await button(panel, 'Close').click();

  await button(planner.changeCard.first(), 'Redo').click();
  await expect(planner.listed('West bed')).toContainText('Lettuce');
  expect(await planted()).toBe(2);

  await planner.tab('History').click();
  await planner.button(`Redo: Continuation 3 of 25: ${GOAL}`).click();
  await expect(planner.listed('East bed')).toContainText('Onion');
  expect(await planted()).toBe(3);
  await expect(strip).not.toContainText(/undone/i);
});

test('Redo all is not offered for work that a later turn undid', async ({
  planner,
  model,
  plot,
  loop: { strip, panel, start },
}) => {
  await start({}, fill('West bed'), complete('Planted.'), ['Finished.']);
  await expect(strip).toContainText('finished, not verified');
  await expect(planner.conversation).toContainText('Finished.');
  model.script([call('undo'), ...fill('East bed', 'onion')], ['Changed.']);
  await planner.say('Undo that, and put onions in the east bed');
  await expect(planner.conversation).toContainText('Changed.');

  await strip.getByText(GOAL).click();
  await expect(button(panel, 'Redo: Iteration 1')).toBeEnabled();
  await expect(panel.getByRole('button', { name: /^Redo/ })).toHaveCount(1);
  await button(panel, 'Redo: Iteration 1').click();
  await expect.poll(() => plot.growing('West bed')).toMatchObject([{ plant: 'Lettuce' }]);
  expect(await plot.growing('East bed')).toMatchObject([{ plant: 'Onion' }]);
});

test('after Undo all and Skip, the strip and the panel say what stayed', async ({
  page,
  planner,
  plot,
  loop: { strip, panel, start },
}) => {
  await start(
    { checks: [{ kind: 'count', plant: 'lettuce', min: 1 }] },
    fill('West bed'),
    ['One done.'],
    [call('update_object', { object: 'East bed', name: 'Salad bed' })],
    complete('Planted and named.'),
    ['Finished.'],
  );
  await expect(planner.conversation).toContainText('Finished.');
  await plot.edit(await plot.object('Salad bed'), { name: 'Bean bed' });
  await strip.getByText(GOAL).click();
  await expect(panel.getByText('Verified', { exact: true })).toBeVisible();
  await button(panel, 'Undo all').click();
  await planner.button('Skip').click();
  await expect(planner.toast).toContainText(/Partly undone.*name of Bean bed/);

  await page.reload();
  await expect(strip).toContainText(/Partly undone.*name of Bean bed/);
  await strip.getByText(GOAL).click();
  await expect(panel).toContainText('its work has been partly undone');
  await expect(panel).not.toContainText(/verified|all its changes/i);
  await expect(panel.locator('.loop-iteration')).toHaveText([
    /Iteration 1Undone/,
    /Iteration 2Partly undone.*What stayed.*name of Bean bed/,
  ]);
  await expectAccessible(page, 'a partly undone loop');
});

test('Undo all reaches the turns from before a loop was blocked', async ({
  planner,
  model,
  plot,
  loop: { strip, panel, start },
}) => {
  const blocked = call('goal_loop_complete', { outcome: 'blocked', summary: 'Which crop next?' });
  await start({}, fill('West bed'), [blocked], ['Tell me which crop.']);
  await expect(planner.conversation).toContainText('Tell me which crop.');
  model.script(
    [call('goal_loop_start', { goal: GOAL, loopPrompt: 'Next bed.' })],
    ['Onions it is.'],
    fill('East bed', 'onion'),
    complete('Planted.'),
    ['Finished.'],
  );
  await planner.say('Onions, and keep going');
  await expect(planner.conversation).toContainText('Finished.');

  await strip.getByText(GOAL).click();
  await expect(panel.getByRole('list', { name: 'Iterations' })).toContainText(
    /Iteration 1.*Lettuce.*Round 2, iteration 1.*Onion/,
  );
  await button(panel, 'Undo all').click();
  await expect.poll(async () => (await plot.full()).plantings).toEqual([]);
});

test('the setting is off at first, and is kept', async ({ page, planner, gardener }) => {
  const setting = page.getByRole('checkbox', { name: 'Let the assistant keep going' });
  await page.goto('/settings');
  await expect(setting).not.toBeChecked();
  await setting.click();
  await expect(planner.toast).toContainText('switched on');
  expect(await gardener.send('GET', '/me')).toMatchObject({ goalLoop: true });
  await page.reload();
  await expect(setting).toBeChecked();
});

test.describe('with no assistant', () => {
  test.use({ assistant: false });

  test('there is no setting and no command', async ({ page, planner, plot }) => {
    await planner.open(plot);
    await planner.button('Commands').click();
    await expect(page.getByRole('option', { name: 'Settings' })).toBeVisible();
    await expect(page.getByRole('option', { name: 'Goal Loop' })).toHaveCount(0);
    await page.getByRole('option', { name: 'Settings' }).click();
    await expect(page.getByRole('heading', { name: 'Profile' })).toBeVisible();
    await expect(page.getByRole('heading', { name: 'Goal loop' })).toHaveCount(0);
  });
});

test('Escape closes the palette or the panel, and stops the turn only from the chat', async ({
  page,
  planner,
  loop: { strip, panel, palette, start },
}) => {
  const gate = new Gate();
  await start({}, [gate, 'Still here.'], ['Next', new Gate()], [new Gate()]);
  await expect(strip).toContainText('iteration 1/25');
  for (const [keys, dialog] of [
    ['Control+K', palette],
    ['Control+Shift+Y', panel],
  ] as const) {
    await page.keyboard.press(keys);
    await expect(dialog).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(dialog).toBeHidden();
  }
  gate.open();
  await expect(planner.conversation).toContainText('Still here.');
  await expect(planner.conversation.getByRole('article').nth(2)).toContainText('Working');
  await expect(strip).toContainText('active · iteration 2/25');

  await planner.field('Message').press('Escape');
  await expect(strip).toContainText('paused');
  await expect(planner.conversation).toContainText('Stopped early by you');
  await button(strip, 'Resume').click();
  await expect(strip).toContainText('active · iteration 3/25');
});

test('Stop during a continuation leaves the message queued behind it to be answered', async ({
  planner,
  model,
  gardener,
  plot,
  loop: { strip, start },
}) => {
  const gate = new Gate();
  await start({}, ['Starting on it', gate], ['Carrots like it sandy.']);
  await gate.reached;
  await planner.say('What soil do carrots like?');
  await expect
    .poll(async () => JSON.stringify(await gardener.send('GET', `/agent/conversations/${plot.id}`)))
    .toContain('"queued"');

  await planner.button('Stop turn').click();
  await expect(planner.conversation).toContainText('Carrots like it sandy.');
  await expect(planner.conversation.getByText('Stopped early by you')).toHaveCount(1);
  await expect(strip).toContainText('paused · iteration 1/25');
  expect(JSON.stringify(model.requests.at(-1))).toContain('What soil do carrots like?');
});

test('the palette opens the panel and stops the loop, and the editor keeps its keys', async ({
  page,
  planner,
  loop: { strip, panel, palette, start },
}) => {
  async function run(search: string) {
    await page.keyboard.press('Control+K');
    await palette.getByRole('combobox').fill(search);
    await expect(palette.getByRole('option', { selected: true })).toHaveText(
      new RegExp(`^${search}`),
    );
    await page.keyboard.press('Enter');
  }
  await run('Goal Loop');
  await expect(panel).toContainText('There is no loop in this garden');
  await page.keyboard.press('Control+Shift+Y');
  await expect(panel).toBeHidden();

  await start({}, [new Gate()]);
  await button(strip, 'Pause').focus();
  await page.keyboard.press('Control+Z');
  await expect(planner.toast).toContainText('assistant');
  await expect(planner.listed('East bed')).toBeVisible();

  await run('Stop Goal Loop');
  await expect(strip).toContainText('Goal loop · stopped');
});

test('a loop at its cap resumes once that is raised', async ({ loop: { strip, panel, start } }) => {
  await start({ maxContinuations: 1 }, fill('West bed'), ['One done.'], [new Gate()]);
  await strip.getByText('paused at its cap · iteration 1/1').click();
  await expect(panel).toContainText('Raise the cap');
  await expect(button(panel, 'Resume')).toBeHidden();
  await button(panel, 'Raise cap').click();
  await button(panel, 'Resume').click();
  await expect(panel).toContainText('active · iteration 2/26');
});

test('Raise cap goes at the ceiling, and a goal’s HTML stays text', async ({
  page,
  loop: { strip, panel, start },
}) => {
  const goal = '<img src=x onerror="alert(1)"> <b>Beans</b>';
  const gate = new Gate();
  await start({ goal, maxContinuations: 190 }, [gate, ...complete(`Did ${goal}`)], ['Finished.']);
  await strip.getByText(goal).click();
  await button(panel, 'Raise cap').click();
  await expect(panel).toContainText('/200');
  await expect(button(panel, 'Raise cap')).toBeHidden();

  gate.open();
  await expect(panel).toContainText('Not verified');
  await expect(panel).toContainText(`Did ${goal}`);
  await expect(page.locator('img[src=x], b')).toHaveCount(0);
});

test('after a reload, a message waits for the running turn and goes ahead of the next', async ({
  page,
  planner,
  loop: { strip, start },
}) => {
  const gate = new Gate();
  await start({}, fill('West bed'), [gate, 'One done.'], ['No onions, then.'], [new Gate()]);
  await gate.reached;
  await page.reload();
  await expect(strip).toContainText('active · iteration 1/25');
  await expect(planner.changeCard).toContainText('Lettuce');

  const accepted = page.waitForResponse('**/agent/chat');
  await planner.say('Leave out onions');
  await accepted;
  const turns = planner.conversation.getByRole('article');
  await expect(turns.last()).toHaveText(/Leave out onions.*Waiting to start/);
  gate.open();
  await expect(turns).toHaveText([
    /keep at it/,
    /One done/,
    /You: Leave out onions.*No onions, then/,
    /Working/,
  ]);
  await expect(strip).toContainText('active · iteration 2/25');
});

test('a failed continuation has no Retry, and Undo all asks about later edits', async ({
  page,
  planner,
  plot,
  loop: { strip, panel, start },
}) => {
  await start({}, [call('update_object', { object: 'West bed', name: 'Salad bed' })]);
  await expect(strip).toContainText('paused');
  await expect(planner.changeCard).toContainText('Partial');
  await expect(planner.button('Retry')).toBeHidden();
  await plot.edit(await plot.object('Salad bed'), { name: 'Bean bed' });

  await strip.getByText(GOAL).click();
  await expect(panel).toContainText('ran into an error');
  await button(panel, 'Undo all').click();
  await page.getByRole('button', { name: 'Overwrite' }).click();
  await expect(button(panel, 'Redo all')).toBeEnabled();
  await plot.object('West bed');
});

test('an unreadable loop says so, and the planner still works', async ({ page, planner, plot }) => {
  const json = { code: 'goal_loop_unreadable', detail: 'This goal loop can’t be read.' };
  await page.route('**/agent/goal-loops/*', (route) => route.fulfill({ status: 409, json }));
  await plot.addBed('Long bed');
  await planner.open(plot);
  await expect(page.getByRole('alert')).toHaveText(json.detail);
  await expect(planner.listed('Long bed')).toBeVisible();
});

const SETUPS = {
  'light, at a desk': { colorScheme: 'light' },
  'dark, on a phone': { colorScheme: 'dark', viewport: { width: 390, height: 800 } },
} as const;

for (const [name, setup] of Object.entries(SETUPS)) {
  test.describe(name, () => {
    test.use(setup);

    test('axe finds nothing serious in the strip, the panel or the palette', async ({
      page,
      planner,
      loop: { strip, panel, palette, start },
    }) => {
      await start({ checks }, fill('West bed'), ['One done.'], fill('Middle bed', 'carrot'), [
        new Gate(),
      ]);
      await expect(planner.changeCard).toHaveCount(2);
      await expectAccessible(page, 'strip');
      await strip.getByText(GOAL).click();
      await expect(panel).toContainText('Carrot');
      await expectAccessible(page, 'panel');
      await button(panel, 'Close').click();
      await planner.button('Commands').click();
      await expect(palette).toBeVisible();
      await expectAccessible(page, 'palette');
    });
  });
}
