// The open garden, as the server last gave it. Any component on one of its pages can read it.
import { createContext, useContext } from 'react';
import type { FullGarden, Garden } from '../../api/types';
import type { Day } from '../time/dates';

/** What all of a garden's pages share. The event stream keeps it fresh. */
interface OpenGarden {
  /** With the caller's `role`. */
  garden: Garden;
  /** Every object and planting, past and planned. */
  plan: FullGarden;
  /** In the garden's time zone. */
  today: Day;
  canEdit: boolean;
}

export const GardenContext = createContext<OpenGarden | null>(null);

export function useGarden(): OpenGarden {
  const open = useContext(GardenContext);
  if (!open) throw new Error('useGarden needs an open garden');
  return open;
}
