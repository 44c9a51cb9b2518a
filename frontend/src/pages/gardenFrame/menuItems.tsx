// What is in the menu beside a garden's name. The command palette offers these too.
import { Bell, ImageDown, Pencil, Printer } from 'lucide-react';
import { RECORD_ITEMS } from '../../features/files/importing/menuItems';
import { SEASON_TOOLS } from '../../features/season/sowing/tools';
import type { GardenMenuItem } from '../../features/shell/gardenMenuItem';
import { useGarden } from '../../model/garden/useGarden';
import { lazyDialog } from '../../ui/lazyParts';

const EditGardenDialog = lazyDialog(
  async () => (await import('../../features/gardenSettings/GardenDialog')).EditGardenDialog,
);

function EditGarden({ onClose }: { onClose: () => void }) {
  return <EditGardenDialog garden={useGarden().garden} onClose={onClose} />;
}

export const GARDEN_MENU: GardenMenuItem[] = [
  { name: 'Edit garden', icon: Pencil, edits: true, dialog: EditGarden },
  {
    name: 'Reminders',
    icon: Bell,
    keywords: ['email', 'phone', 'notifications', 'frost alerts', 'weekly list'],
    dialog: lazyDialog(
      async () => (await import('../../features/reminders/RemindersDialog')).RemindersDialog,
    ),
  },
  ...SEASON_TOOLS,
  {
    name: 'Print to scale',
    icon: Printer,
    keywords: ['pdf', 'paper'],
    dialog: lazyDialog(
      async () => (await import('../../features/files/printing/PrintDialog')).PrintDialog,
    ),
  },
  {
    name: 'Export as a picture',
    icon: ImageDown,
    keywords: ['svg', 'png', 'image', 'download'],
    dialog: lazyDialog(
      async () => (await import('../../features/files/printing/ExportDialog')).ExportDialog,
    ),
  },
  ...RECORD_ITEMS,
];
