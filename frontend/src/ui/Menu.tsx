// A drop-down menu and its items.
import * as Radix from '@radix-ui/react-dropdown-menu';
import { Check, type LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';

interface Props {
  trigger: ReactElement;
  align?: 'start' | 'end';
  children: ReactNode;
}

export function Menu({ trigger, align = 'end', children }: Props) {
  return (
    <Radix.Root modal={false}>
      <Radix.Trigger asChild>{trigger}</Radix.Trigger>
      <Radix.Portal>
        <Radix.Content className="menu" align={align} collisionPadding={8} sideOffset={6}>
          {children}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}

interface ItemProps {
  icon?: LucideIcon;
  onSelect: () => void;
  children: ReactNode;
}

export function MenuItem({ icon: Icon, onSelect, children }: ItemProps) {
  return (
    <Radix.Item className="menu-item" onSelect={onSelect}>
      {Icon && <Icon />}
      {children}
    </Radix.Item>
  );
}

interface ChoiceProps<T> {
  label: string;
  options: readonly { value: T; label: string; icon: LucideIcon }[];
  value: T;
  onValue: (value: T) => void;
}

/** A section of a menu, in which one item is ticked. */
export function MenuChoice<T extends string>({ label, options, value, onValue }: ChoiceProps<T>) {
  return (
    <Radix.RadioGroup
      className="menu-section"
      aria-label={label}
      value={value}
      onValueChange={(chosen) => onValue(chosen as T)}
    >
      <Radix.Label className="menu-label">{label}</Radix.Label>
      {options.map((option) => (
        <Radix.RadioItem key={option.value} value={option.value} className="menu-item">
          <option.icon />
          <span className="grow">{option.label}</span>
          {option.value === value && <Check />}
        </Radix.RadioItem>
      ))}
    </Radix.RadioGroup>
  );
}
