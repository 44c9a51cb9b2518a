// Fixtures for a server that fetches forecasts, and for one that also sends email and ntfy.
import type { Api, GardenApi } from './api';
import { test as base } from './fixtures';
import { MailServer, ScriptedNtfy, ScriptedWeather } from './peers';
import { daysAfter } from './season';

async function running<Peer extends { start(): Promise<void>; stop(): Promise<void> }>(
  peer: Peer,
  use: (peer: Peer) => Promise<void>,
) {
  await peer.start();
  await use(peer);
  await peer.stop();
}

export const testWithWeather = base.extend<{ weather: ScriptedWeather }>({
  assistant: false,
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
  weather: ({}, use) => running(new ScriptedWeather(), use),
  settings: ({ weather }, use) => use({ PANSY_WEATHER_URL: weather.url }),
});

export const testWithChannels = testWithWeather.extend<{ mail: MailServer; ntfy: ScriptedNtfy }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
  mail: ({}, use) => running(new MailServer(), use),
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
  ntfy: ({}, use) => running(new ScriptedNtfy(), use),
  settings: ({ settings, mail, ntfy }, use) =>
    use({
      ...settings,
      PANSY_SMTP_URL: mail.url,
      PANSY_SMTP_FROM: 'pansy@example.com',
      PANSY_NTFY_URL: ntfy.url,
    }),
});

export const GARDENER = 'gardener@example.com';

export async function confirmAddress(gardener: Api, mail: MailServer) {
  const token = new URL(await mail.link(GARDENER, 'confirm-email')).searchParams.get('token');
  await gardener.send('POST', '/me/email/confirm', { token });
}

/**
 * Basil and kale in the ground, with a frost forecast. The frost is for the morning after tomorrow,
 * which is still to come whatever the hour.
 */
export async function plantBeforeAFrost(plot: GardenApi, weather: ScriptedWeather) {
  await plot.configure({ latitude: 53.9591, longitude: -1.0815, timeZone: 'UTC' });
  const { today } = await plot.full();
  const day = (days: number) => daysAfter(today, days);
  const herbs = await plot.addBed('Herb bed');
  const greens = await plot.addBed('Greens', { xCm: 700 });
  await plot.fill(herbs, 'basil', { date: day(-20) });
  await plot.fill(greens, 'kale', { date: day(-20) });
  weather.lows[day(2)] = -1.5;
  return { day, herbs, greens };
}
