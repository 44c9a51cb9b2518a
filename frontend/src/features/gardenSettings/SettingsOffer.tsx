import { useState } from 'react';
import { useGarden } from '../../model/garden/useGarden';
import { Button } from '../../ui/Button';
import { EditGardenDialog } from './GardenDialog';

/** Opens the garden's settings, for a feature that needs one of them. */
export function SettingsOffer({ label, quiet }: { label: string; quiet?: boolean }) {
  const { garden, canEdit } = useGarden();
  const [open, setOpen] = useState(false);
  if (!canEdit)
    return quiet ? null : <p className="muted small">Ask the garden’s owner to add that.</p>;
  return (
    <>
      <Button small={quiet} variant={quiet ? 'plain' : 'primary'} onClick={() => setOpen(true)}>
        {label}
      </Button>
      {open && <EditGardenDialog garden={garden} onClose={() => setOpen(false)} />}
    </>
  );
}
