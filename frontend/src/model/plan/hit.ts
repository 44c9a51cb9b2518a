import { anchorOf, intoFrame, minus, objectContains, type Point } from './geometry';
import { largestPlantCm, type PatchInBed } from './patches';
import { type Scene, takesPlants } from './scene';

/** The topmost object at a spot, or failing that the topmost within `slackCm` of it. */
export function objectAt(scene: Scene, at: Point, slackCm = 0) {
  const nearby = [-slackCm, slackCm].flatMap((cm) => [
    { x: at.x + cm, y: at.y },
    { x: at.x, y: at.y + cm },
  ]);
  return (
    scene.findLast(({ object }) => objectContains(object, at)) ??
    scene.findLast(
      ({ object }) => slackCm > 0 && nearby.some((spot) => objectContains(object, spot)),
    )
  );
}

/** Looks through canopies and roofs. */
export const bedAt = (scene: Scene, at: Point, slackCm = 0) =>
  objectAt(
    scene.filter(({ object }) => takesPlants(object)),
    at,
    slackCm,
  );

export interface HitPlant extends PatchInBed {
  /** As in the planting's `points`. */
  point: number[];
}

/** The nearest plant whose leaves, or `slackCm`, reach a spot. It may stand outside its bed. */
export function plantAt(scene: Scene, at: Point, slackCm = 0): HitPlant | undefined {
  let nearest: HitPlant | undefined;
  let least = Infinity;
  for (const { object, patches } of scene) {
    const local = intoFrame(object, at);
    for (const patch of patches) {
      const { x, y } = minus(local, anchorOf(patch.planting));
      const reach = Math.max(
        slackCm,
        Math.min(patch.planting.spacingCm, largestPlantCm(object)) * 0.6,
      );
      for (const point of patch.planting.points) {
        const squared = ((point[0] ?? 0) - x) ** 2 + ((point[1] ?? 0) - y) ** 2;
        if (squared > reach * reach || squared > least) continue;
        least = squared;
        nearest = { ...patch, object, point };
      }
    }
  }
  return nearest;
}
