// Lays out the labels of a printed plan. Paper can't be zoomed or tapped, so no name is cut short:
// one that has no room becomes a letter, which the key spells out.
import type { GardenObject } from '../../../api/types';
import { bedsFirst } from '../../../model/plan/crops';
import {
  anchorOf,
  type Box,
  boxAround,
  cachedBounds,
  centreOf,
  distance,
  growBox,
  objectContains,
} from '../../../model/plan/geometry';
import { type PatchInBed, plantPosition } from '../../../model/plan/patches';
import { takesPlants } from '../../../model/plan/scene';
import { onScreen, type Viewport } from '../../../model/view/viewport';
import { wrapText } from '../../../ui/drawing/text';
import type { Palette } from '../../plan/canvas/paint/palette';
import type { Subject } from './drawPlan';
import { type LabelText, labelSize, type PrintedLabel } from './label';
import { centredOn, liesOn, type Spot, spotsAround, spotsForName } from './labelSpots';
import { numberedCrops } from './numberedCrops';
import { Room } from './Room';

export interface Labelling {
  labels: PrintedLabel[];
  /** The objects that have a letter in place of their name. */
  lettered: { letter: string; name: string }[];
  /** How many crops and objects have no label at all. */
  leftOut: number;
}

/** A name is wrapped to each of these widths in turn, until it finds room. */
const NAME_WIDTHS_PX = [240, 120, 70];
/** Of a patch's plants, this many of those nearest its middle are tried for its label. */
const PLANTS_TRIED = 60;

/** A to Z, then AA. */
export function letterFor(index: number): string {
  const last = String.fromCharCode(65 + (index % 26));
  return index < 26 ? last : letterFor(Math.floor(index / 26) - 1) + last;
}

class Labeller {
  readonly labelling: Labelling = { labels: [], lettered: [], leftOut: 0 };
  private readonly room: Room;

  constructor(
    private readonly viewport: Viewport,
    paper: Box,
    private readonly palette: Palette,
    private readonly beds: GardenObject[],
  ) {
    this.room = new Room(paper);
  }

  private sizeOf = (text: LabelText) => labelSize(text, this.palette);

  /** Takes the first spot that is free, and says whether there was one. */
  private place(text: LabelText, spots: Iterable<Spot>, suits = (_spot: Spot) => true): boolean {
    for (const spot of spots) {
      if (!this.room.isFree(spot) || !suits(spot)) continue;
      this.room.take(spot);
      this.labelling.labels.push({ ...text, ...spot });
      return true;
    }
    return false;
  }

  /** On one of the patch's own plants, since other crops may grow in among them. */
  labelPatch(patch: PatchInBed, number: number | null, mayStandOff: boolean): boolean {
    const { planting, plant } = patch;
    const plants = planting.points.map((at) => onScreen(this.viewport, plantPosition(patch, at)));
    const patchBox = growBox(boxAround(plants), (planting.spacingCm * this.viewport.scale) / 2);
    const middle = centreOf(patchBox);
    plants.sort((a, b) => distance(a, middle) - distance(b, middle));
    const onPlants = (text: LabelText, turned = false) => {
      const { width, height } = this.sizeOf(text);
      const size = turned ? { width: height, height: width } : { width, height };
      return plants.slice(0, PLANTS_TRIED).map((at) => ({ ...centredOn(at, size), turned }));
    };

    // Without its full stop, the number would read as a count.
    const name = number === null ? plant.name : `${number}. ${plant.name}`;
    const inFull: LabelText = { kind: 'crop', lines: [name] };
    const { width } = this.sizeOf(inFull);
    const bed = cachedBounds(patch.object);
    const across = Math.min(patchBox.width, bed.width * this.viewport.scale);
    const down = Math.min(patchBox.height, bed.height * this.viewport.scale);
    if (width <= Math.max(across, down)) {
      if (this.place(inFull, onPlants(inFull, width > across))) return true;
    }

    const short: LabelText = number === null ? inFull : { kind: 'crop', lines: [String(number)] };
    if (this.place(short, onPlants(short))) return true;
    const [nearest = middle] = plants;
    return mayStandOff && this.place(short, spotsAround(nearest, this.sizeOf(short)));
  }

  labelObject(object: GardenObject, mayBeLettered: boolean): boolean {
    // The ground that it stands on is no neighbour.
    const isClearOfNeighbours = (spot: Spot) =>
      !this.beds.some(
        (bed) =>
          bed !== object &&
          liesOn(spot, bed, this.viewport) &&
          !(takesPlants(object) && objectContains(bed, anchorOf(object))),
      );
    for (const widthPx of NAME_WIDTHS_PX) {
      const fits = (line: string) => this.sizeOf({ kind: 'name', lines: [line] }).width <= widthPx;
      const lines = wrapText(object.name, fits);
      const splitsAWord = lines.join(' ') !== object.name.trim().replace(/\s+/g, ' ');
      if (splitsAWord && widthPx !== NAME_WIDTHS_PX[0]) break;
      const text: LabelText = { kind: 'name', lines };
      const spots = spotsForName(object, this.sizeOf(text), this.viewport);
      if (this.place(text, spots, isClearOfNeighbours)) return true;
    }

    const { lettered } = this.labelling;
    const letter = letterFor(lettered.length);
    const text: LabelText = { kind: 'name', lines: [mayBeLettered ? letter : object.name] };
    const size = this.sizeOf(text);
    const centre = onScreen(this.viewport, anchorOf(object));
    const nearby = [...spotsForName(object, size, this.viewport), ...spotsAround(centre, size)];
    const isPlaced =
      this.place(text, nearby, isClearOfNeighbours) || this.place(text, spotsAround(centre, size));
    if (isPlaced && mayBeLettered) lettered.push({ letter, name: object.name });
    return isPlaced;
  }
}

/** Labels every crop and object within `paper`. With no key, there are neither numbers nor letters. */
export function placeLabels(
  subject: Subject,
  viewport: Viewport,
  paper: Box,
  palette: Palette,
  withKey: boolean,
): Labelling {
  const objects = subject.scene.map(({ object }) => object).sort(bedsFirst);
  const labeller = new Labeller(viewport, paper, palette, objects.filter(takesPlants));
  const patches = new Map<number, PatchInBed>();
  for (const { object, patches: inObject } of subject.scene) {
    for (const patch of inObject) patches.set(patch.planting.id, { ...patch, object });
  }

  for (const { number, crop } of numberedCrops(subject)) {
    let isLabelled = false;
    for (const id of crop.plantingIds) {
      const patch = patches.get(id);
      if (!patch || patch.planting.points.length === 0) continue;
      if (labeller.labelPatch(patch, withKey ? number : null, !isLabelled)) isLabelled = true;
    }
    if (!isLabelled) labeller.labelling.leftOut++;
  }
  for (const object of objects) {
    if (object.kind === 'path') continue;
    if (!labeller.labelObject(object, withKey)) labeller.labelling.leftOut++;
  }
  return labeller.labelling;
}
