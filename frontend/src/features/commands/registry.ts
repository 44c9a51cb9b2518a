import type { LucideIcon } from 'lucide-react';
import { useEffect, useId, useSyncExternalStore } from 'react';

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
const listeners = new Set<() => void>();
let offered: Command[] = [];

function publish() {
  offered = [...byOwner.values()].flat().sort((a, b) => a.name.localeCompare(b.name));
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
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

export const useOfferedCommands = () => useSyncExternalStore(subscribe, () => offered);
