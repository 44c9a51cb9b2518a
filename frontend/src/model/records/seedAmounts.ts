import type { Need, SeedLot } from '../../api/seeds';
import { counted } from '../../ui/words';
import { formatNumber } from '../measure/numbers';
import { formatDay } from '../time/dates';

export const SEED_UNITS: Record<SeedLot['unit'], string> = {
  seeds: 'Seeds',
  packets: 'Packets',
  grams: 'Grams',
  ounces: 'Ounces',
};

export const ONE_UNIT = { seeds: 'seed', packets: 'packet', grams: 'gram', ounces: 'ounce' };

export function formatAmount(amount: number, unit: SeedLot['unit']): string {
  const figure = formatNumber(amount, unit === 'seeds' ? 0 : amount < 1 ? 3 : 2);
  if (unit === 'grams') return `${figure} g`;
  if (unit === 'ounces') return `${figure} oz`;
  return `${figure} ${amount === 1 ? ONE_UNIT[unit] : unit}`;
}

/** Such as "40 seeds left" or "12 seeds short". */
export function amountLeft({ remaining, quantity, unit }: SeedLot): string {
  if (quantity === null) return 'Amount not known';
  if (remaining === null) return `${formatAmount(quantity, unit)} at first`;
  if (remaining < 0) return `${formatAmount(-remaining, unit)} short`;
  return remaining === 0 ? 'None left' : `${formatAmount(remaining, unit)} left`;
}

/** A lot that can't be counted is taken to hold some. */
export const hasSeedLeft = ({ plantsLeft, remaining }: SeedLot) =>
  (plantsLeft ?? remaining ?? 1) > 0;

/** Tells a plant's lots apart. */
export const lotLabel = ({ vendor, packedYear }: SeedLot) =>
  [vendor, packedYear].filter(Boolean).join(', ') || 'Undated lot';

const packed = ({ packedYear }: SeedLot) => packedYear ?? 9999;

/** The lot to use up first: the oldest with seed left, but old seed only when there is no other. */
export const defaultLot = (lots: SeedLot[], plantId: number) =>
  lots
    .filter((lot) => lot.plantId === plantId && hasSeedLeft(lot))
    .sort((a, b) => Number(a.old) - Number(b.old) || packed(a) - packed(b) || a.id - b.id)
    .at(0);

export const needInWords = ({ plantsShort, neededOn }: Need) =>
  `seed for ${counted(plantsShort, 'plant')}, by ${formatDay(neededOn)}`;

export function shoppingText(garden: string, needs: Need[]): string {
  const lines = needs.map((need) => {
    const from = [need.vendor, need.sourceUrl].filter(Boolean).join(' ');
    return `- ${need.plantName}: ${needInWords(need)}${from && ` (${from})`}`;
  });
  return [`Seed to buy for ${garden}`, ...lines].join('\n');
}
