import type { Locator } from '@playwright/test';
import { test as base } from './fixtures';
import { call, type ScriptedModel } from './model';

export const GOAL = 'Fill all three beds';
const BEDS = ['West bed', 'Middle bed', 'East bed'];

export const fill = (object: string, plant = 'lettuce') => [call('fill_region', { object, plant })];
export const complete = (summary: string) => [
  call('goal_loop_complete', { outcome: 'done', summary }),
];
export const button = (within: Locator, name: string) =>
  within.getByRole('button', { name, exact: true });

interface Loop {
  strip: Locator;
  panel: Locator;
  palette: Locator;
  /** Has the model start a loop, and then give these replies. */
  start: (args: object, ...replies: Parameters<ScriptedModel['script']>) => Promise<void>;
}

export const test = base.extend<{ loop: Loop }>({
  loop: async ({ page, planner, model, gardener, plot }, use) => {
    await gardener.send('PATCH', '/me', { goalLoop: true });
    for (const [index, name] of BEDS.entries()) await plot.addBed(name, { xCm: 200 + index * 300 });
    await planner.open(plot);
    await use({
      strip: page.getByRole('region', { name: 'Goal loop' }),
      panel: page.getByRole('dialog', { name: 'Goal loop' }),
      palette: page.getByRole('dialog', { name: 'Commands' }),
      async start(args, ...replies) {
        const start = call('goal_loop_start', { goal: GOAL, loopPrompt: 'Next bed.', ...args });
        model.script([start], ['I will keep at it.'], ...replies);
        await planner.tab('Assistant').click();
        await planner.say('Fill the beds, and keep going');
      },
    });
  },
});
