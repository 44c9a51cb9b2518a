// The part of the Share dialog for the garden's public link, which shows its plan to anyone.
import { Globe } from 'lucide-react';
import { createPublicLink, publicLinkQuery, revokePublicLink } from '../../../api/sharing';
import { SecretLink } from './SecretLink';

export function PublicLink({ gardenId }: { gardenId: number }) {
  return (
    <section className="stack tight">
      <h3>Public link</h3>
      <p className="muted small">
        Anyone who has it can look at the plan and its dates, but not at notes, history, members or
        coordinates.
      </p>
      <SecretLink
        name="Public link"
        icon={Globe}
        query={publicLinkQuery(gardenId)}
        onCreate={(seen) => createPublicLink(gardenId, seen)}
        onRevoke={(seen) => revokePublicLink(gardenId, seen)}
      />
    </section>
  );
}
