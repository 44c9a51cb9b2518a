// The commands that the palette offers. Any component can add some with `useCommands`.
import type { LucideIcon } from 'lucide-react';
import { useEffect, useId } from 'react';
import { createStore } from '../../ui/store';

export interface Command {
  /** Unique among the commands on offer. */
  name: string;
  icon: LucideIcon;
  run: () => void;
  /** Other words that find it. */
  keywords?: string[];
  /** Only shown: the feature listens for the keys itself. */
  shortcut?: string;
  disabled?: boolean;
}

const byOwner = new Map<string, Command[]>();
const offered = createStore<Command[]>([]);

function publish() {
  offered.set([...byOwner.values()].flat().sort((a, b) => a.name.localeCompare(b.name)));
}

/** Offers commands in the palette for as long as the calling component is mounted. */
export function useCommands(commands: Command[]) {
  const owner = useId();
  useEffect(() => {
    byOwner.set(owner, commands);
    publish();
    return () => {
      byOwner.delete(owner);
      publish();
    };
  }, [owner, commands]);
}

export const useOfferedCommands = offered.useValue;
