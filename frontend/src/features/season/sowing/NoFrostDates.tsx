// Shown in place of sowing times while the garden lacks a frost date. It offers to set them.
import { Snowflake } from 'lucide-react';
import { useGarden } from '../../../model/garden/useGarden';
import { EmptyState } from '../../../ui/EmptyState';
import { SettingsOffer } from '../../gardenSettings/SettingsOffer';

export function NoFrostDates() {
  const { lastFrost, firstFrost } = useGarden().garden;
  const missing: string[] = [];
  if (!lastFrost) missing.push('last spring frost');
  if (!firstFrost) missing.push('first autumn frost');
  return (
    <EmptyState
      icon={Snowflake}
      title="When are your frosts?"
      text={`Sowing times are counted from the frosts, and this garden has no date for its ${missing.join(' or its ')}. A rough one will do.`}
    >
      <SettingsOffer label="Set frost dates" />
    </EmptyState>
  );
}
