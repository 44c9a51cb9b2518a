/**
 * Pulling or clearing part of a patch splits it into plantings that differ only in their plants and
 * their ends. To the gardener these pieces are still one patch.
 */
import type { Planting } from '../../api/types';
import { addDays, type Day, daysBetween } from '../time/dates';

const SHARED = ['objectId', 'plantId', 'xCm', 'yCm', 'plantedOn', 'spacingCm'] as const;

export const plantedAsOne = (a: Planting, b: Planting) =>
  SHARED.every((field) => a[field] === b[field]);

const endsBefore = (a: Planting, b: Planting) =>
  a.removedOn !== null && (b.removedOn === null || a.removedOn < b.removedOn);

/** The id that all the pieces of a patch share. */
export const patchId = (planting: Planting) => planting.splitFromId ?? planting.id;

/** The other pieces of its patch, but for any that has since been laid out anew on its own. */
export function otherPieces(planting: Planting, all: Iterable<Planting>): Planting[] {
  const others: Planting[] = [];
  for (const other of all) {
    const isPiece = patchId(other) === patchId(planting) && plantedAsOne(other, planting);
    if (isPiece && other.id !== planting.id) others.push(other);
  }
  return others;
}

/** What was pulled from a patch. Asked of a piece that was itself pulled, there is none. */
function pulledFrom(planting: Planting, all: Iterable<Planting>): Planting[] {
  return planting.splitFromId === undefined ? otherPieces(planting, all) : [];
}

/** What was pulled from any of these, and isn't itself among them. */
export function pulledPieces(chosen: Planting[], all: Planting[]): Planting[] {
  const pulled = new Set(chosen.flatMap((planting) => pulledFrom(planting, all)));
  return [...pulled].filter((piece) => !chosen.some(({ id }) => id === piece.id));
}

/** The other pieces as the server will leave them, when one's dates go from `before` to `after`. */
export function redatedPieces(
  before: Planting,
  after: Planting,
  all: Iterable<Planting>,
  today: Day,
): Planting[] {
  const days = daysBetween(before.plantedOn, after.plantedOn);
  if (days === 0 && before.removedOn === after.removedOn && before.sownOn === after.sownOn) {
    return [];
  }
  return otherPieces(before, all).map((piece) => {
    let { removedOn } = piece;
    const hasHappened = removedOn !== null && removedOn <= today && removedOn > after.plantedOn;
    if (removedOn !== null && !hasHappened) removedOn = addDays(removedOn, days);
    if (endsBefore(piece, before) && endsBefore(after, { ...piece, removedOn })) {
      removedOn = after.removedOn;
    }
    const { plantedOn, sownOn, expectedEndOn } = after;
    return { ...piece, plantedOn, sownOn, expectedEndOn, removedOn };
  });
}
