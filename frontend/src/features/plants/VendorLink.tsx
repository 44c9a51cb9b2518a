// Shows where a plant or its seed came from.
import { ExternalLink } from 'lucide-react';
import { webAddress } from '../../model/addresses/webAddress';

interface Props {
  vendor: string | null;
  sourceUrl: string | null;
}

/** The vendor's name, as a link if there is one. The other site learns nothing of this one. */
export function VendorLink({ vendor, sourceUrl }: Props) {
  const address = sourceUrl && webAddress(sourceUrl);
  if (!address) return vendor && <span>{vendor}</span>;
  return (
    <a className="vendor-link" href={address} target="_blank" rel="noopener noreferrer">
      {vendor || new URL(address).hostname}
      <ExternalLink role="img" aria-hidden={false} aria-label="(opens in a new tab)" />
    </a>
  );
}
