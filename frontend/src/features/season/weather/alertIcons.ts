// The icon of each kind of alert.
import { Droplet, type LucideIcon, Snowflake, Sun } from 'lucide-react';
import type { AlertKind } from '../../../api/weather';

export const ALERT_ICONS: Record<AlertKind, LucideIcon> = {
  frost: Snowflake,
  heat: Sun,
  dry: Droplet,
};
