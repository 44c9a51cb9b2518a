import { ImageDown, type LucideIcon, Pencil, Printer } from 'lucide-react';
import { type ComponentType, lazy } from 'react';
import { EditGardenDialog } from '../gardens/GardenDialog';
import { RECORD_ITEMS } from '../importing/menuItems';
import { SEASON_TOOLS } from '../season/tools';
import { useGarden } from './context';

export interface GardenMenuItem {
  name: string;
  icon: LucideIcon;
  /** Other words that find it in the command palette. */
  keywords?: string[];
  /** Hidden from viewers. */
  edits?: boolean;
  /** What it opens. It may be `lazy`, and finds the garden with `useGarden`. */
  dialog: ComponentType<{ onClose: () => void }>;
}

function EditGarden({ onClose }: { onClose: () => void }) {
  return <EditGardenDialog garden={useGarden().garden} onClose={onClose} />;
}

/** The menu beside the garden's name. The command palette offers these too. */
export const GARDEN_MENU: GardenMenuItem[] = [
  { name: 'Edit garden', icon: Pencil, edits: true, dialog: EditGarden },
  ...SEASON_TOOLS,
  {
    name: 'Print to scale',
    icon: Printer,
    keywords: ['pdf', 'paper'],
    dialog: lazy(async () => ({ default: (await import('../export/PrintDialog')).PrintDialog })),
  },
  {
    name: 'Export as a picture',
    icon: ImageDown,
    keywords: ['svg', 'png', 'image', 'download'],
    dialog: lazy(async () => ({ default: (await import('../export/ExportDialog')).ExportDialog })),
  },
  ...RECORD_ITEMS,
];
