// A page of a print or an exported picture. It is an SVG element with a brush to draw on it.
import type { Size } from '../../../model/plan/geometry';
import { newSvgId, SvgBrush } from '../../../ui/drawing/SvgBrush';
import { svgElement, svgNumbers } from '../../../ui/drawing/svg';
import { type Palette, readPalette } from '../../plan/canvas/paint/palette';
import { type PlantLook, paintGlyph, paintSeedling } from '../../plants/glyphs';
import { PX_PER_MM } from './paper';

/** An export is for paper and for other people, so it is light whatever the theme. */
export function lightPalette(): Palette {
  const probe = document.body.appendChild(document.createElement('div'));
  probe.dataset.theme = 'light';
  const palette = readPalette(probe);
  probe.remove();
  return palette;
}

/** The lawn is bare paper and the soil a light tint, which also leaves room for pencil notes. */
export const INK_SAVING_COLOURS = {
  lawn: '#ffffff',
  soil: '#dfcdb3',
  earth: '#e6d7c0',
  gravel: '#f4f2ec',
  roof: '#e2e6e6',
};

export interface TextStyle {
  size?: number;
  weight?: number;
  muted?: boolean;
  align?: 'left' | 'center' | 'right';
}

export const fontOf = (palette: Palette, { size = 11, weight = 450 }: TextStyle) =>
  `${weight} ${size}px ${palette.font}`;

/** A white page. It is drawn on in CSS pixels, and says its size in millimetres. */
export class Sheet {
  readonly svg: SVGElement;
  readonly brush: SvgBrush;
  private readonly defs = svgElement('defs');
  private readonly glyphIds = new Map<string, string>();

  constructor(
    readonly size: Size,
    readonly palette: Palette,
    title: string,
  ) {
    const { width, height } = size;
    this.svg = svgElement('svg', {
      width: `${svgNumbers(width / PX_PER_MM)}mm`,
      height: `${svgNumbers(height / PX_PER_MM)}mm`,
      viewBox: svgNumbers(0, 0, width, height),
    });
    const paper = svgElement('rect', { width, height, fill: '#ffffff' });
    this.svg.append(svgElement('title', {}, title), this.defs, paper);
    this.brush = new SvgBrush(this.svg, size);
  }

  /** Paints, and then puts the brush back as it was. */
  withSavedBrush(paint: (brush: SvgBrush) => void) {
    this.brush.save();
    paint(this.brush);
    this.brush.restore();
  }

  text(text: string, x: number, y: number, style: TextStyle = {}) {
    this.withSavedBrush((brush) => {
      brush.font = fontOf(this.palette, style);
      brush.fillStyle = style.muted ? this.palette.muted : this.palette.ink;
      brush.textAlign = style.align ?? 'left';
      brush.fillText(text, x, y);
    });
  }

  /** Draws one plant, centred on `x` and `y`. */
  plant(look: PlantLook, variant: number | 'seedling', x: number, y: number, diameter: number) {
    const id = this.glyphId(look, variant);
    this.withSavedBrush((brush) => {
      brush.translate(x, y);
      brush.scale(diameter / 2, diameter / 2);
      brush.add('use', { href: `#${id}` });
    });
  }

  /** Each glyph is defined once in the file, however many plants use it. */
  private glyphId(look: PlantLook, variant: number | 'seedling'): string {
    const key = `${look.icon} ${look.color} ${variant}`;
    const knownId = this.glyphIds.get(key);
    if (knownId) return knownId;
    const glyph = this.defs.appendChild(svgElement('g', { id: newSvgId() }));
    const { asCanvas } = new SvgBrush(glyph, this.size);
    if (variant === 'seedling') paintSeedling(asCanvas, look);
    else paintGlyph(asCanvas, look, variant);
    this.glyphIds.set(key, glyph.id);
    return glyph.id;
  }
}
