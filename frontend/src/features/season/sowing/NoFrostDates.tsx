import { Snowflake } from 'lucide-react';
import { useGarden } from '../../../model/garden/useGarden';
import { EmptyState } from '../../../ui/EmptyState';
import { SettingsOffer } from '../../gardenSettings/SettingsOffer';

export function NoFrostDates() {
  const { lastFrost, firstFrost } = useGarden().garden;
  const lacks = [!lastFrost && 'last spring frost', !firstFrost && 'first autumn frost'];
  return (
    <EmptyState
      icon={Snowflake}
      title="When are your frosts?"
      text={`Sowing times are counted from the frosts, and this garden has no date for its ${lacks.filter(Boolean).join(' or its ')}. A rough one will do.`}
    >
      <SettingsOffer label="Set frost dates" />
    </EmptyState>
  );
}
