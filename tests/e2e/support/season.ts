import type { Page } from '@playwright/test';
import type { Plant } from '../../../frontend/src/api/types';
import type { Api } from './api';
import { expectAccessible } from './axe';

export const daysAfter = (day: string, days: number) =>
  new Date(Date.parse(day) + days * 86_400_000).toISOString().slice(0, 10);

export async function plantId(api: Api, name: string) {
  return (await api.send<{ items: Plant[] }>('GET', `/plants?q=${name}`)).items[0].id;
}

export async function buySeed(api: Api, name: string) {
  const lot = { plantId: await plantId(api, name), quantity: 5000, unit: 'seeds' };
  return api.send<{ id: number }>('POST', '/seed-lots', lot);
}

export async function expectAccessibleInBothThemes(page: Page, screen: string) {
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    await expectAccessible(page, `${screen}, ${colorScheme}`);
  }
}
