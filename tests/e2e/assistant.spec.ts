import { expect, test } from './support/fixtures';
import { call, Gate } from './support/model';
import { loseNextReply } from './support/season';

const REQUEST = 'change the garlic bed to cucumbers this year';
const replant = call('replant', { object: 'garlic bed', plant: 'cucumbers' });

const ROUTES = {
  'one replant': [replant],
  'describe, find, clear and fill': [
    call('describe_garden'),
    call('find_plant', { query: 'cucumber' }),
    call('clear_object', { object: 'Garlic bed' }),
    call('fill_region', { object: 'Garlic bed', plant: 'Cucumber' }),
  ],
};

for (const [route, calls] of Object.entries(ROUTES)) {
  test(`the garlic bed becomes cucumbers by ${route}, and one click undoes it`, async ({
    page,
    planner,
    model,
    sample,
  }) => {
    const bed = await sample.object('Garlic bed');
    const garlic = await sample.growing('Garlic bed');
    expect(garlic).toMatchObject([{ plant: 'Garlic' }]);
    const gate = new Gate();
    model.script(...calls.map((one) => [one]), ['The bed now ', gate, 'holds **cucumbers**.']);
    await planner.open(sample);
    const garlicPixels = await planner.pixels(bed);

    await planner.say(REQUEST);
    await gate.reached;
    await expect(planner.conversation).toContainText('The bed now');
    await expect(page.getByRole('list', { name: 'Steps' }).getByRole('listitem')).toHaveCount(
      calls.length,
    );
    await expect(planner.listed('Garlic bed')).toContainText('Cucumber');
    await expect.poll(() => planner.pixels(bed)).not.toBe(garlicPixels);
    await expect(planner.button('Stop')).toBeVisible();

    gate.open();
    await expect(planner.changeCard).toContainText(/cucumber/i);
    expect(await sample.changeSetsFrom('agent')).toMatchObject([
      { summary: REQUEST, status: 'complete' },
    ]);
    expect(await sample.growing('Garlic bed')).toMatchObject([{ plant: 'Cucumber' }]);

    await page.reload();
    await expect(planner.conversation.getByRole('article')).toHaveCount(1);
    await expect(planner.conversation).toContainText(REQUEST);
    await expect(planner.conversation).toContainText('The bed now holds cucumbers.');
    await planner.button('Undo').click();
    await expect(planner.changeCard).toContainText('Undone');
    expect(await sample.growing('Garlic bed')).toEqual(garlic);
    await expect.poll(() => planner.pixels(bed)).toBe(garlicPixels);

    await planner.button('Redo').click();
    await expect(planner.listed('Garlic bed')).toContainText('Cucumber');
    await expect(planner.button('Undo')).toBeEnabled();
  });
}

test('a reloaded page picks up the running turn', async ({ page, planner, model, sample }) => {
  const gate = new Gate();
  model.script([replant], [gate, 'All done.']);
  await planner.open(sample);
  await planner.say(REQUEST);
  await gate.reached;

  await page.reload();
  await expect(planner.conversation).toContainText(REQUEST);
  await expect(page.getByRole('list', { name: 'Steps' })).toContainText(/cucumber/i);
  await expect(planner.button('Stop')).toBeVisible();

  gate.open();
  await expect(planner.conversation).toContainText('All done.');
  await expect(planner.button('Undo')).toBeEnabled();
  await expect(planner.conversation.getByRole('article')).toHaveCount(1);
});

for (const how of ['the Stop button', 'Escape']) {
  test(`${how} ends a turn, whose work is kept and can be undone`, async ({
    page,
    planner,
    model,
    sample,
  }) => {
    const garlic = await sample.growing('Garlic bed');
    const gate = new Gate();
    model.script([replant], ['Next I will', gate]);
    await planner.open(sample);
    await planner.say(REQUEST);
    await gate.reached;

    await (how === 'Escape' ? page.keyboard.press('Escape') : planner.button('Stop').click());
    await expect(planner.conversation).toContainText('Stopped early by you');
    await expect(planner.changeCard).toContainText('Partial');
    await planner.button('Undo').click();
    await expect.poll(() => sample.growing('Garlic bed')).toEqual(garlic);

    await planner.tab('History').click();
    const entries = page.getByRole('list', { name: 'History' }).getByRole('listitem');
    await expect(entries.nth(1)).toHaveText(/Gardener, with the assistant.*Partial\s*Reverted/);
  });
}

test('a turn whose response is lost shows once, with its stored reply', async ({
  page,
  planner,
  model,
  plot,
}) => {
  model.script(['Sow peas.']);
  await planner.open(plot);
  await loseNextReply(page, /\/chat$/);
  const lost = page.waitForEvent('requestfailed', (request) => request.url().endsWith('/chat'));
  await planner.say('What now?');
  await lost;

  await expect(planner.conversation.getByText('Sow peas.')).toBeVisible();
  await expect(planner.conversation.getByText('What now?')).toHaveCount(1);
  await expect(planner.button('Retry')).toBeHidden();
});

test('a turn cut off by a crash is shown as such, and can be undone', async ({
  planner,
  model,
  sample,
  server,
}) => {
  const garlic = await sample.growing('Garlic bed');
  const gate = new Gate();
  model.script([replant], [gate]);
  await planner.open(sample);
  await planner.say(REQUEST);
  await gate.reached;

  await server.kill();
  await server.restart();
  await expect(planner.changeCard).toContainText('Partial');
  await expect(planner.conversation.getByRole('article')).toHaveCount(1);
  await expect(planner.button('Send')).toBeVisible();
  await planner.button('Undo').click();
  await expect.poll(() => sample.growing('Garlic bed')).toEqual(garlic);
});

test('a viewer’s request is refused in words, and changes nothing', async ({
  page,
  planner,
  model,
  neighbour,
}) => {
  const garden = await neighbour.sampleGarden();
  await garden.share('gardener@example.com', 'viewer');
  const { seq } = await garden.full();
  model.script([replant], ['That takes an editor.']);
  await planner.open(garden);
  await planner.say(REQUEST);

  await expect(planner.conversation).toContainText('That takes an editor.');
  await expect(page.getByRole('list', { name: 'Steps' })).toContainText(/view/i);
  await expect(planner.button('Send')).toBeVisible();
  await expect(planner.changeCard).toHaveCount(0);
  expect((await garden.full()).seq).toBe(seq);
});

test('an error can be retried, also after a reload', async ({ page, planner, model, sample }) => {
  await planner.open(sample);
  await planner.say('What is growing?');
  await expect(planner.button('Retry')).toBeVisible();

  await page.reload();
  model.script(['Mostly garlic.']);
  await planner.button('Retry').click();
  await expect(planner.conversation).toContainText('Mostly garlic.');
  expect(model.requests.at(-1)?.messages.at(-1)?.content).toContain('What is growing?');
  await expect(planner.button('Retry')).toHaveCount(0);
});

test('a retry means the bed that was selected at first', async ({ planner, model, sample }) => {
  await planner.open(sample);
  await planner.listed('Root bed').click();
  await planner.tab('Assistant').click();
  await planner.say('Clear this bed');
  await expect(planner.button('Retry')).toBeVisible();

  await planner.listed('Salad bed').click();
  await planner.tab('Assistant').click();
  model.script(['Which part?']);
  await planner.button('Retry').click();
  await expect(planner.conversation).toContainText('Which part?');
  expect(model.requests.at(-1)?.messages.at(-1)?.content).toMatch(/"Root bed".*\[selected/);
});

test('a model that only claims a change gets no card and no Undo', async ({
  planner,
  model,
  sample,
}) => {
  model.script(['I replanted the bed with cucumbers.']);
  await planner.open(sample);
  await planner.say(REQUEST);
  await expect(planner.conversation).toContainText('I replanted');
  await expect(planner.button('Send')).toBeVisible();
  await expect(planner.changeCard).toHaveCount(0);
  expect(await sample.changeSetsFrom('agent')).toEqual([]);
});

test('Markdown is formatted, but its HTML, images and script links are inert', async ({
  page,
  planner,
  model,
  sample,
  server,
}) => {
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  model.script([
    [
      '**Sow** these:\n\n- peas\n- beans',
      '<img src="/leak.png"> <script>document.title = "run"</script>',
      `![a chart](${server.url}/leak.png)`,
      `[bad](javascript:alert(1)) [guide](${server.url}/guide)`,
    ].join('\n\n'),
  ]);
  await planner.open(sample);
  await planner.say('<b>ideas?</b>');

  await expect(planner.conversation.getByRole('link')).toHaveText(['guide']);
  await expect(planner.conversation.locator('strong')).toHaveText('Sow');
  await expect(planner.conversation.getByRole('listitem')).toHaveText(['peas', 'beans']);
  await expect(planner.conversation).toContainText('<b>ideas?</b>');
  await expect(planner.conversation).toContainText('a chart');
  await expect(planner.conversation.locator('img, script, b')).toHaveCount(0);
  expect(fetched.filter((url) => url.includes('leak'))).toEqual([]);
});

test('"this bed" is the one selected, on the day shown', async ({ page, planner, model, plot }) => {
  await plot.addBed('West bed');
  const east = await plot.addBed('East bed', { xCm: 700 });
  model.script(['It is empty.']);
  await planner.open(plot);
  const spot = await planner.at(east);
  await page.mouse.click(spot.x, spot.y);
  await planner.date.fill('2031-06-15');

  const sent = page.waitForRequest('**/agent/chat');
  await planner.say('What is in this bed?');
  expect((await sent).postDataJSON()).toMatchObject({
    selectedObjectIds: [east.id],
    viewDate: '2031-06-15',
  });
  await expect(planner.conversation).toContainText('It is empty.');
  const prompt = model.requests[0].messages.map(({ content }) => content).join('\n');
  expect(prompt).toMatch(/East bed.*selected/);
  expect(prompt).toContain('2031-06-15');
});

test('the slider moves to a change that can’t be seen today', async ({ planner, model, plot }) => {
  await plot.addBed('Long bed');
  const date = `${Number((await plot.full()).today.slice(0, 4)) + 2}-05-20`;
  model.script([call('fill_region', { object: 'Long bed', plant: 'tomato', date })], ['Planned.']);
  await planner.open(plot);
  await planner.say('Tomatoes in the long bed in two years');
  await expect(planner.date).toHaveValue(date);
  await expect(planner.listed('Long bed')).toContainText('Tomato');
});

test('the changed bed is outlined, even when the whole turn arrives at once', async ({
  page,
  planner,
  model,
  sample,
}) => {
  // As behind a proxy that buffers.
  await page.route('**/agent/chat', async (route) =>
    route.fulfill({ response: await route.fetch() }),
  );
  const [changed, other] = [await sample.object('Garlic bed'), await sample.object('Tomato bed')];
  model.script([replant], ['Done.']);
  await planner.open(sample);
  expect(await planner.isOutlined(changed)).toBe(false);

  await planner.say(REQUEST);
  await expect.poll(() => planner.isOutlined(changed)).toBe(true);
  expect(await planner.isOutlined(other)).toBe(false);
});

test('Undo asks before it overwrites a later edit', async ({ page, planner, model, plot }) => {
  const bed = await plot.addBed('Long bed');
  model.script([call('update_object', { object: 'Long bed', name: 'Salad bed' })], ['Renamed.']);
  await planner.open(plot);
  await planner.say('Call it the salad bed');
  await expect(planner.changeCard).toBeVisible();
  await plot.edit(bed, { name: 'Bean bed' });

  await planner.button('Undo').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Overwrite' }).click();
  await expect(planner.listed('Long bed')).toBeVisible();
});

test('after Skip, the card says what stayed, also after a reload', async ({
  page,
  planner,
  model,
  plot,
}) => {
  const bed = await plot.addBed('Long bed');
  model.script(
    [
      call('fill_region', { object: 'Long bed', plant: 'lettuce' }),
      call('update_object', { object: 'Long bed', name: 'Salad bed' }),
    ],
    ['Done.'],
  );
  await planner.open(plot);
  await planner.say('Make it a salad bed');
  await expect(planner.changeCard).toBeVisible();
  await plot.edit(bed, { name: 'Bean bed' });

  await planner.button('Undo').click();
  await planner.button('Skip').click();
  await expect(planner.toast).toContainText('Partly undone: Make it a salad bed');
  await page.reload();
  await expect(planner.changeCard).toContainText('Partly undone');
  await expect(planner.changeCard.getByText('Undone', { exact: true })).toHaveCount(0);
  await expect(page.getByRole('list', { name: 'What stayed' })).toContainText('name of Bean bed');
  expect(await plot.growing('Bean bed')).toEqual([]);
});

test('Undo in the top bar says why it must wait for a running turn', async ({
  planner,
  model,
  plot,
}) => {
  await plot.addBed('Long bed');
  await plot.addBed('Far bed', { xCm: 700 });
  const gate = new Gate();
  model.script([call('fill_region', { object: 'Long bed', plant: 'lettuce' })], [gate, 'Done.']);
  await planner.open(plot);
  await planner.say('Lettuce in the long bed');
  await gate.reached;

  await planner.button('Undo last edit').click();
  await expect(planner.toast).toContainText('assistant');
  await plot.object('Far bed');

  gate.open();
  await expect(planner.changeCard).toBeVisible();
  await planner.button('Undo last edit').click();
  await expect(planner.toast).toContainText('Undo: Lettuce in the long bed');
  expect(await plot.growing('Long bed')).toEqual([]);
  await plot.object('Far bed');
});

test('Redo on a card keeps the other work of the turn that undid it', async ({
  planner,
  model,
  plot,
}) => {
  await plot.addBed('Long bed');
  await plot.addBed('Far bed', { xCm: 700 });
  model.script(
    [call('fill_region', { object: 'Long bed', plant: 'lettuce' })],
    ['Planted.'],
    [call('undo'), call('fill_region', { object: 'Far bed', plant: 'carrot' })],
    ['Changed.'],
  );
  await planner.open(plot);
  await planner.say('Lettuce in the long bed');
  await expect(planner.changeCard).toHaveCount(1);
  await planner.say('Undo that, and put carrots in the far bed');
  await expect(planner.changeCard).toHaveCount(2);

  await planner.button('Redo').click();
  await expect(planner.listed('Long bed')).toContainText('Lettuce');
  expect(await plot.growing('Far bed')).toMatchObject([{ plant: 'Carrot' }]);
  await expect(planner.button('Undo')).toHaveCount(2);
});

test('seed that a turn adds comes, goes and returns with its card', async ({
  page,
  planner,
  model,
  plot,
}) => {
  model.script(
    [call('add_seed_lot', { plant: 'radish', quantity: 200, unit: 'seeds' })],
    ['Added.'],
  );
  await planner.open(plot);
  await planner.tab('Plants').click();
  await planner.pick('Radish');
  const hasSeed = page.getByRole('tabpanel', { name: 'Plants' }).getByLabel('Seed from');
  await planner.say('I bought radish seed');
  await expect(planner.changeCard).toContainText(/radish/i);
  await expect(planner.button('Show on plan')).toHaveCount(0);
  await expect(hasSeed).toHaveCount(1);

  await planner.button('Undo').click();
  await expect(hasSeed).toHaveCount(0);
  await planner.button('Redo').click();
  await expect(hasSeed).toHaveCount(1);
});

test.describe('a turn that fails after saving something', () => {
  const REQUEST = 'Add a herb pot, and plant it';
  const addPot = call('create_object', { kind: 'container', name: 'Herb pot', width: '60 cm' });

  test.beforeEach(async ({ planner, model, plot }) => {
    model.script([addPot]);
    await planner.open(plot);
    await planner.say(REQUEST);
    await expect(planner.conversation).toContainText('Retry first undoes what was saved');
  });

  test('is undone before it is retried', async ({ page, planner, model, plot }) => {
    await page.reload();
    model.script([addPot], ['All done.']);
    await planner.button('Retry').click();
    await expect(planner.conversation).toContainText('All done.');
    await expect(planner.changeCard.first()).toContainText('Undone');
    expect((await plot.full()).objects).toMatchObject([{ name: 'Herb pot' }]);
    expect(await plot.changeSetsFrom('agent')).toMatchObject([
      { status: 'complete', revertedBy: null },
      { status: 'partial', revertedBy: expect.any(Number) },
    ]);
  });

  test('is retried at once if it has been undone already', async ({ planner, model, plot }) => {
    await planner.button('Undo').click();
    await expect(planner.button('Carry on')).toBeHidden();
    model.script([addPot], ['All done.']);
    await planner.button('Retry').click();
    await expect(planner.conversation).toContainText('All done.');
    expect((await plot.full()).objects).toMatchObject([{ name: 'Herb pot' }]);
  });

  test('is not retried while a later edit is in the way', async ({ planner, model, plot }) => {
    await plot.fill(await plot.object('Herb pot'), 'basil');
    const asked = model.requests.length;
    await planner.button('Retry').click();
    await planner.button('Cancel').click();
    await expect(planner.conversation).toContainText('Your message wasn’t sent again');

    await planner.button('Retry').click();
    await planner.button('Skip').click();
    await expect(planner.changeCard).toContainText('Partly undone');
    await expect(planner.button('Retry')).toBeHidden();
    await expect(planner.button('Carry on')).toBeEnabled();
    expect(model.requests).toHaveLength(asked);
  });

  test('can carry on, and keeps what it saved', async ({ planner, model, plot }) => {
    const pot = await plot.object('Herb pot');
    model.script([call('fill_region', { object: 'Herb pot', plant: 'basil' })], ['All done.']);
    await planner.button('Carry on').click();
    await expect(planner.conversation).toContainText('All done.');
    expect((await plot.full()).objects).toMatchObject([{ id: pot.id }]);
    const messages = model.requests.at(-2)?.messages ?? [];
    expect(messages.at(-1)?.content).toContain('Carry on');
    const earlier = JSON.stringify(messages.slice(0, -1));
    expect(earlier).toContain(REQUEST);
    expect(earlier).toContain('Herb pot');
  });
});

test('an example starts a conversation, and clearing brings the examples back', async ({
  page,
  planner,
  model,
  sample,
}) => {
  model.script(['Garlic, among others.']);
  await planner.open(sample);
  await planner.button('What is growing right now?').click();
  await expect(planner.conversation).toContainText('Garlic, among others.');

  await planner.button('Clear conversation').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Clear conversation' }).click();
  await expect(page.getByRole('list', { name: 'Examples' })).toBeVisible();
  await page.reload();
  await expect(page.getByRole('list', { name: 'Examples' })).toBeVisible();
});
