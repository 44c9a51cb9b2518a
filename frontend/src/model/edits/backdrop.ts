// Builds the edits to the backdrop, which is a photo or site plan under the garden to trace over.
import type { Backdrop, Garden, Plan, Plot } from '../../api/types';
import { anchorOf, distance, minus, plus, tidyCm, times, toAnchor } from '../plan/geometry';
import type { Line } from '../plan/snapping';
import type { Edit } from './edit';

/** A public plan has none: a photo could say where the garden is. */
export const planBackdrop = ({ garden }: Plan) => (garden as Partial<Garden>).backdrop ?? null;

export const setBackdrop = (backdrop: Backdrop | null, summary: string): Edit => ({
  summary,
  announced: backdrop === null,
  operations: [{ op: 'updateGarden', body: { backdrop } }],
});

/** A new photo, as large as fits in the garden. */
export function fitBackdrop(
  photo: { id: number; widthPx: number; heightPx: number },
  garden: Plot,
): Backdrop {
  const cmPerPixel = Math.min(garden.widthCm / photo.widthPx, garden.heightCm / photo.heightPx);
  return {
    photoId: photo.id,
    xCm: garden.widthCm / 2,
    yCm: garden.heightCm / 2,
    widthCm: tidyCm(photo.widthPx * cmPerPixel),
    heightCm: tidyCm(photo.heightPx * cmPerPixel),
    rotationDeg: 0,
    opacity: 0.7,
  };
}

/** Scales the photo about the line's start, so that what the line spans is `lengthCm` long. */
export function scaleBackdrop(backdrop: Backdrop, { from, to }: Line, lengthCm: number): Backdrop {
  const factor = lengthCm / distance(from, to);
  return {
    ...backdrop,
    ...toAnchor(plus(from, times(minus(anchorOf(backdrop), from), factor))),
    widthCm: tidyCm(backdrop.widthCm * factor),
    heightCm: tidyCm(backdrop.heightCm * factor),
  };
}
