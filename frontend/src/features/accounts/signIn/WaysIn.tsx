// Offers the ways to sign in that the server takes: the identity provider, a password, or both.
import { LogIn } from 'lucide-react';
import type { ReactNode } from 'react';
import { providerUrl } from '../../../api/identity';
import type { Capabilities } from '../../../api/types';
import { Button } from '../../../ui/Button';
import { type Destination, rememberDestination } from './destination';

interface Props {
  capabilities: Capabilities;
  /** It is called at the click, because the page's address may have changed by then. */
  destination: () => Destination;
  /** The form for a password account. */
  children: ReactNode;
}

export function WaysIn({ capabilities, destination, children }: Props) {
  const { oidc, oidcName, localAuth } = capabilities;

  function goToProvider() {
    const to = destination();
    rememberDestination(to);
    location.assign(providerUrl(to));
  }

  return (
    <>
      {oidc && (
        <Button variant={localAuth ? 'plain' : 'primary'} icon={LogIn} onClick={goToProvider}>
          Continue with {oidcName}
        </Button>
      )}
      {oidc && localAuth && <p className="divider small">or</p>}
      {localAuth && children}
    </>
  );
}
