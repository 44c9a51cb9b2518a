import { LogIn } from 'lucide-react';
import type { ReactNode } from 'react';
import { providerUrl } from '../../../api/identity';
import type { Capabilities } from '../../../api/types';
import { Button } from '../../../ui/Button';
import { type Destination, rememberDestination } from './destination';

interface Props {
  capabilities: Capabilities;
  /** Read at the click, as the address can change under a sign-in page. */
  destination: () => Destination;
  /** The form for a password account. */
  children: ReactNode;
}

/** The identity provider, a password, or both: whichever the server takes. */
export function WaysIn({ capabilities, destination, children }: Props) {
  const { oidc, oidcName, localAuth } = capabilities;

  function leave() {
    const to = destination();
    rememberDestination(to);
    location.assign(providerUrl(to));
  }

  return (
    <>
      {oidc && (
        <Button variant={localAuth ? 'plain' : 'primary'} icon={LogIn} onClick={leave}>
          Continue with {oidcName}
        </Button>
      )}
      {oidc && localAuth && <p className="divider small">or</p>}
      {localAuth && children}
    </>
  );
}
