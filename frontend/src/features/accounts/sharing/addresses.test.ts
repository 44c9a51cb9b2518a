import { expect, test } from 'vitest';
import { calendarSubscriptionUrl, isLocalOnly } from './addresses';

test.each(['127.0.0.1:8080', 'localhost', 'pansy.localhost:81', '[::1]:8080', '0.0.0.0:8080'])(
  'a link to %s opens on one computer',
  (host) => expect(isLocalOnly(`http://${host}/shared/abc`)).toBe(true),
);

test.each(['192.168.1.20:8080', 'garden.example', 'localhost.example', '127.0.0.1.example'])(
  'a link to %s can be sent',
  (host) => expect(isLocalOnly(`https://${host}/shared/abc`)).toBe(false),
);

test('a subscription keeps all of the address but its scheme', () => {
  expect(calendarSubscriptionUrl('https://garden.example:8443/pansy/a')).toBe(
    'webcal://garden.example:8443/pansy/a',
  );
});
