import type { BrowserContext } from '@playwright/test';

const VIOLATION = 'Broke the content policy';

/** Collects what no page may ever do: throw, break its content policy, or ask another host. */
export async function watch(context: BrowserContext, origins: string[]) {
  const faults: string[] = [];
  context.on('weberror', (error) => faults.push(String(error.error())));
  context.on('request', (request) => {
    if (!origins.includes(new URL(request.url()).origin)) faults.push(`Requested ${request.url()}`);
  });
  context.on('console', (message) => {
    if (message.text().startsWith(VIOLATION)) faults.push(message.text());
  });
  await context.addInitScript((prefix) => {
    addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI, sourceFile }) =>
      console.error(`${prefix}: ${violatedDirective}, ${blockedURI}, in ${sourceFile}`),
    );
  }, VIOLATION);
  return faults;
}
