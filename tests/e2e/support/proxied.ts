import { test as base } from './fixtures';
import { Nginx } from './nginx';

/** For a server at /garden/ behind nginx, which the test starts. */
export const behindNginx = base.extend<{ nginx: Nginx }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
  nginx: async ({}, use) => {
    const nginx = await Nginx.prepare();
    await use(nginx);
    await nginx.dispose();
  },
  settings: ({ nginx }, use) =>
    use({ PANSY_BASE_URL: `${nginx.origin}/garden/`, PANSY_TRUSTED_PROXIES: '127.0.0.1' }),
  otherOrigins: ({ nginx }, use) => use([nginx.origin]),
});
