// Marks each patch that an alert names, with a dashed frame and a badge whose shape tells the kind.
import type { Check } from '../../../api/types';
import type { AlertKind, WeatherAlert } from '../../../api/weather';
import {
  boxAround,
  distance,
  fromPair,
  growBox,
  type Point,
  plus,
} from '../../../model/plan/geometry';
import type { Scene } from '../../../model/plan/scene';
import { onScreen } from '../../../model/view/viewport';
import { type Brush, FULL_TURN, fillDisc } from '../../../ui/drawing/brush';
import { type Overlay, strokeClearly, tracePoints } from '../canvas/paint/overlay';
import type { Palette } from '../canvas/paint/palette';
import { patchCorners } from '../canvas/paint/selection';
import { stamp } from '../canvas/paint/stamps';

const WORST_FIRST: AlertKind[] = ['frost', 'heat', 'dry'];
/** A dry spell names nearly every planting, and more marks than this would slow a pan. */
const MOST_MARKS = 300;
const BADGE_PX = 22;

interface Risk {
  kind: AlertKind;
  /** Of its patch, in the garden. */
  corners: Point[];
}

/** Those of one kind stay in order of days. */
export const worstFirst = (alerts: WeatherAlert[]) =>
  alerts.toSorted((a, b) => WORST_FIRST.indexOf(a.kind) - WORST_FIRST.indexOf(b.kind));

/** One for each patch at risk, of its worst kind. The worst come first. */
export function findRisks(scene: Scene, alerts: WeatherAlert[]): Risk[] {
  const kinds = new Map<number, AlertKind>();
  for (const { kind, plantingIds } of worstFirst(alerts).reverse()) {
    for (const id of plantingIds) kinds.set(id, kind);
  }
  const risks: Risk[] = [];
  for (const { object, patches } of scene) {
    for (const patch of patches) {
      const kind = kinds.get(patch.planting.id);
      if (kind) risks.push({ kind, corners: patchCorners({ ...patch, object }) });
    }
  }
  return risks.sort((a, b) => WORST_FIRST.indexOf(a.kind) - WORST_FIRST.indexOf(b.kind));
}

const colourOf = (kind: AlertKind, palette: Palette) =>
  kind === 'frost' ? palette.frost : palette.amber;

/** A snowflake, a sun and a drop, drawn about the origin. */
const SYMBOLS: Record<AlertKind, { path: string; turns: number }> = {
  frost: { path: 'M0 0V-6.5M-1.8 -5.4L0 -3.6L1.8 -5.4', turns: 6 },
  heat: { path: 'M0 -4.8V-6.4M-1 -2.4H1', turns: 8 },
  dry: { path: 'M0 -6L3.6 -0.4A4.1 4.1 0 1 1 -3.6 -0.4Z', turns: 1 },
};

function paintBadge(brush: Brush, kind: AlertKind, palette: Palette) {
  const middle = BADGE_PX / 2;
  fillDisc(brush, middle, middle, middle, palette.surface);
  fillDisc(brush, middle, middle, middle - 1.5, colourOf(kind, palette));
  const { path, turns } = SYMBOLS[kind];
  brush.translate(middle, middle);
  brush.strokeStyle = palette.surface;
  brush.lineWidth = 1.3;
  brush.lineCap = 'round';
  for (let turn = 0; turn < turns; turn++) {
    brush.stroke(new Path2D(path));
    brush.rotate(FULL_TURN / turns);
  }
}

const MOST_STEPS_ASIDE = 4;

/** On a corner, since the bed's label may cover the middle. On a small pot a problem's mark would too. */
export function badgeSpot(corners: Point[], problemMarks: Point[]): Point {
  let spot = corners.reduce((a, b) => (b.y - b.x < a.y - a.x ? b : a));
  for (let step = 0; step < MOST_STEPS_ASIDE; step++) {
    if (problemMarks.every((mark) => distance(mark, spot) >= BADGE_PX - 2)) break;
    spot = plus(spot, { x: BADGE_PX / 3, y: -BADGE_PX / 6 });
  }
  return spot;
}

export function paintRisks(overlay: Overlay, risks: Risk[], problems: Check[]) {
  const { brush, viewport, palette } = overlay;
  const problemMarks = problems
    .slice(0, MOST_MARKS)
    .map(({ at }) => onScreen(viewport, fromPair(at)));
  // The worst are painted last, so that they lie on top.
  const marked = risks.slice(0, MOST_MARKS).reverse();
  brush.setLineDash([5, 4]);
  for (const { kind, corners } of marked) {
    tracePoints(overlay, corners, true);
    strokeClearly(overlay, colourOf(kind, palette), 2);
  }
  brush.setLineDash([]);
  for (const { kind, corners } of marked) {
    const cornersOnScreen = corners.map((corner) => onScreen(viewport, corner));
    const box = growBox(boxAround([badgeSpot(cornersOnScreen, problemMarks)]), BADGE_PX / 2);
    stamp(brush, palette, `risk ${kind}`, box, (own) => paintBadge(own, kind, palette));
  }
}
