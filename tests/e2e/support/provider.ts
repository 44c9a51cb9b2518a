import { createHash, generateKeyPairSync, randomBytes } from 'node:crypto';
import { createServer, type RequestListener } from 'node:http';
import type { Page } from '@playwright/test';
import Provider, { type ClientMetadata } from 'oidc-provider';
import { close, listen } from './loopback';

const SECRET = randomBytes(24).toString('hex');
const API = 'urn:pansy:api';
const KEY = generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({
  format: 'jwk',
});

/** A real OpenID provider. Its sample pages let in any name, with any password. */
export class IdentityProvider {
  issuer = '';
  private handle?: RequestListener;
  private readonly server = createServer((request, response) =>
    request.url?.startsWith('/script?') ? response.end('Done') : this.handle?.(request, response),
  );

  async start() {
    // By name, which makes it another site than Pansy's 127.0.0.1 as far as cookies go.
    this.issuer = `http://localhost:${await listen(this.server)}`;
    this.configure([]);
  }

  stop = () => close(this.server);

  get settings() {
    return {
      PANSY_OIDC_ISSUER: this.issuer,
      PANSY_OIDC_CLIENT_ID: 'pansy',
      PANSY_OIDC_CLIENT_SECRET: SECRET,
      PANSY_OIDC_NAME: 'Allotment ID',
    };
  }

  /** Registers the clients, once Pansy has an address to come back to. */
  admit(serverUrl: string) {
    this.configure([
      {
        client_id: 'pansy',
        client_secret: SECRET,
        redirect_uris: [`${serverUrl}/api/v1/auth/oidc/callback`],
      },
      {
        client_id: 'script',
        token_endpoint_auth_method: 'none',
        redirect_uris: [`${this.issuer}/script`],
      },
    ]);
  }

  /** Fills in its login page, and consents. */
  async signIn(page: Page, name: string) {
    await page.locator('[name=login]').fill(name);
    await page.locator('[name=password]').fill('anything');
    await page.getByRole('button', { name: 'Sign-in' }).click();
    await page.getByRole('button', { name: 'Continue', exact: true }).click();
  }

  /** A JWT access token for Pansy's API, got as another client would: by the code flow. */
  async accessToken(page: Page, name: string) {
    const verifier = randomBytes(32).toString('base64url');
    const client = { client_id: 'script', redirect_uri: `${this.issuer}/script`, resource: API };
    const query = new URLSearchParams({
      ...client,
      response_type: 'code',
      scope: 'openid gardens',
      code_challenge: createHash('sha256').update(verifier).digest('base64url'),
      code_challenge_method: 'S256',
    });
    await page.goto(`${this.issuer}/auth?${query}`);
    await this.signIn(page, name);
    await page.waitForURL(/\/script\?/);
    const code = new URL(page.url()).searchParams.get('code') ?? '';
    const form = { ...client, grant_type: 'authorization_code', code, code_verifier: verifier };
    const answer = await page.request.post(`${this.issuer}/token`, { form });
    return ((await answer.json()) as { access_token: string }).access_token;
  }

  private configure(clients: ClientMetadata[]) {
    const provider = new Provider(this.issuer, {
      clients,
      jwks: { keys: [KEY] },
      cookies: { keys: [SECRET] },
      pkce: { required: () => true },
      claims: { email: ['email', 'email_verified'], profile: ['name'] },
      ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
      findAccount: (_, sub) => ({
        accountId: sub,
        claims: () => ({
          sub,
          name: sub,
          email: `${sub.toLowerCase()}@example.com`,
          email_verified: true,
        }),
      }),
      features: {
        resourceIndicators: {
          getResourceServerInfo: () => ({
            scope: 'gardens',
            audience: 'pansy',
            accessTokenFormat: 'jwt',
          }),
        },
      },
    });
    // Its sample pages would load a font from another host.
    provider.use(async (context, next) => {
      await next();
      if (typeof context.body === 'string')
        context.body = context.body.replace(/@import url\(.*?\);/g, '');
    });
    this.handle = provider.callback();
  }
}
