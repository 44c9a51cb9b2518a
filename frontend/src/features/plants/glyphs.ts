// Paints a plant as seen from above. There is one glyph for each growth form, in the plant's own
// colour. Each is painted around the origin and fills a circle of radius 1, so the caller scales
// it.
import type { Plant } from '../../api/types';
import { type Brush, FULL_TURN, fillDisc, seededNoise } from '../../ui/drawing/brush';
import { darken, isGreen, lighten, mixColours } from '../../ui/drawing/colour';

export type PlantLook = Pick<Plant, 'icon' | 'color'>;

interface Colours {
  leaf: string;
  /** The colour of the fruit, flower or root. It is null for a plant whose own colour is green. */
  accent: string | null;
}

type Glyph = (brush: Brush, colours: Colours, random: () => number) => void;

const FOLIAGE = '#78b257';
const STRAW = '#b99d68';

/** A crop that is over is all straw, with no fruit or flower. */
export const patchLook = ({ plant, over }: { plant: PlantLook; over?: boolean }): PlantLook =>
  over ? { icon: plant.icon, color: STRAW } : plant;

/** Calls `paint` with the brush turned to each of `count` bearings, a little unevenly. */
function around(brush: Brush, count: number, random: () => number, paint: (index: number) => void) {
  const start = random();
  for (let index = 0; index < count; index++) {
    brush.save();
    brush.rotate(((index + start + (random() - 0.5) * 0.35) / count) * FULL_TURN);
    paint(index);
    brush.restore();
  }
}

/** A leaf along +x. `tip` runs from 0, pointed, to 1, round. */
function leaf(brush: Brush, from: number, to: number, width: number, tip: number, colour: string) {
  const base = from + (to - from) * 0.2;
  const shoulder = to - (to - from) * 0.35 * (1 - tip);
  brush.beginPath();
  brush.moveTo(from, 0);
  brush.bezierCurveTo(base, -width * (1 - tip * 0.4), shoulder, -width, to, 0);
  brush.bezierCurveTo(shoulder, width, base, width * (1 - tip * 0.4), from, 0);
  brush.fillStyle = colour;
  brush.fill();
  brush.lineWidth = 0.025;
  brush.strokeStyle = darken(colour, 0.3);
  brush.stroke();
}

function stem(brush: Brush, from: number, to: number, width: number, colour: string) {
  brush.beginPath();
  brush.moveTo(from, 0);
  brush.lineTo(to, 0);
  brush.lineWidth = width;
  brush.strokeStyle = colour;
  brush.stroke();
}

function fruit(brush: Brush, x: number, radius: number, colour: string) {
  fillDisc(brush, x, 0, radius * 1.15, darken(colour, 0.35));
  fillDisc(brush, x, 0, radius, colour);
  fillDisc(brush, x - radius * 0.3, -radius * 0.3, radius * 0.3, lighten(colour, 0.5));
}

const rosette: Glyph = (brush, { leaf: green, accent }, random) => {
  around(brush, 7, random, () => {
    leaf(brush, 0, 0.97, 0.52, 1, darken(green, 0.12));
    stem(brush, 0.2, 0.8, 0.035, accent ?? lighten(green, 0.3));
  });
  around(brush, 5, random, () => leaf(brush, 0, 0.64, 0.42, 1, lighten(green, 0.18)));
  around(brush, 3, random, () => leaf(brush, -0.05, 0.33, 0.28, 1, accent ?? lighten(green, 0.42)));
};

const blades: Glyph = (brush, { leaf: green, accent }, random) => {
  around(brush, 7, random, (index) =>
    leaf(brush, 0, 0.85 + random() * 0.14, 0.17, 0, lighten(green, index % 2 ? 0.05 : 0.25)),
  );
  fruit(brush, 0, 0.2, accent ?? lighten(green, 0.5));
};

const fronds: Glyph = (brush, { leaf: green, accent }, random) => {
  around(brush, 6, random, (index) => {
    const colour = lighten(green, index % 2 ? 0 : 0.2);
    stem(brush, 0, 0.94, 0.07, colour);
    for (const at of [0.3, 0.48, 0.66]) {
      const reach = 0.3 - at * 0.2;
      brush.beginPath();
      brush.moveTo(at + 0.16, -reach);
      brush.lineTo(at, 0);
      brush.lineTo(at + 0.16, reach);
      brush.lineWidth = 0.09;
      brush.stroke();
    }
  });
  if (accent) fruit(brush, 0, 0.2, accent);
};

const vine: Glyph = (brush, { leaf: green, accent }, random) => {
  around(brush, 5, random, (index) => {
    const colour = index % 2 ? green : lighten(green, 0.14);
    stem(brush, 0, 0.5, 0.05, lighten(green, 0.3));
    brush.translate(0.3 + random() * 0.06, 0);
    for (const side of [-0.75, 1.5]) {
      brush.rotate(side);
      leaf(brush, 0, 0.45, 0.24, 0.5, darken(colour, 0.1));
    }
    brush.rotate(-0.75);
    leaf(brush, 0, 0.62, 0.3, 0.4, colour);
    stem(brush, 0, 0.42, 0.025, lighten(colour, 0.4));
  });
  around(brush, 3, random, () => leaf(brush, 0, 0.42, 0.24, 0.4, lighten(green, 0.28)));
  around(brush, 3, random, () =>
    fruit(brush, 0.35 + random() * 0.25, accent ? 0.14 : 0.07, accent ?? '#f4d03f'),
  );
};

const bush: Glyph = (brush, { leaf: green, accent }, random) => {
  around(brush, 11, random, () =>
    leaf(brush, 0.25, 0.88 + random() * 0.1, 0.25, 0.3, darken(green, 0.16)),
  );
  around(brush, 8, random, () => leaf(brush, 0.08, 0.7, 0.23, 0.3, green));
  around(brush, 5, random, () => leaf(brush, 0, 0.42, 0.18, 0.3, lighten(green, 0.22)));
  if (accent) around(brush, 5, random, () => fruit(brush, 0.3 + random() * 0.36, 0.115, accent));
};

const tree: Glyph = (brush, { leaf: green, accent }, random) => {
  const tiers = [
    { count: 15, reach: 0.77, colour: darken(green, 0.2) },
    { count: 11, reach: 0.6, colour: darken(green, 0.05) },
    { count: 8, reach: 0.38, colour: lighten(green, 0.08) },
    { count: 4, reach: 0.14, colour: lighten(green, 0.18) },
  ];
  for (const { count, reach, colour } of tiers) {
    fillDisc(brush, 0, 0, reach, colour);
    around(brush, count, random, () => fillDisc(brush, reach, 0, 0.17 + random() * 0.06, colour));
    // Each tier sits a little towards the light.
    brush.translate(-0.03, -0.035);
  }
  brush.translate(0.1, 0.12);
  around(brush, 26, random, () => {
    brush.translate(0.15 + random() * 0.65, 0);
    brush.rotate(random() * FULL_TURN);
    leaf(brush, 0, 0.09, 0.03, 0.2, lighten(green, 0.22));
  });
  if (accent) around(brush, 11, random, () => fruit(brush, 0.2 + random() * 0.6, 0.045, accent));
};

const GLYPHS: Record<Plant['icon'], Glyph> = { rosette, blades, fronds, vine, bush, tree };

const coloursOf = ({ color }: PlantLook): Colours =>
  color === STRAW || isGreen(color)
    ? { leaf: color, accent: null }
    : { leaf: FOLIAGE, accent: color };

/** Each `variant` is a slightly different drawing, and the same variant is always the same. */
export function paintGlyph(brush: Brush, look: PlantLook, variant: number) {
  brush.save();
  brush.lineCap = 'round';
  brush.lineJoin = 'round';
  GLYPHS[look.icon](brush, coloursOf(look), seededNoise(variant + 1));
  brush.restore();
}

/** For a plant a few pixels wide, whose leaves would blur into the soil. */
export function paintSeedling(brush: Brush, look: PlantLook) {
  const { leaf: green, accent } = coloursOf(look);
  fillDisc(brush, 0, 0, 0.85, green);
  fillDisc(brush, 0, 0, 0.36, accent ?? lighten(green, 0.4));
}

/** The one colour that stands for a plant too small to draw at all. */
export const dotColour = (look: PlantLook) => mixColours(coloursOf(look).leaf, look.color, 0.25);
