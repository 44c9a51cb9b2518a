// The methods of a canvas context that build a path, writing SVG path data. `SvgBrush` extends
// this.
import { FULL_TURN } from './brush';
import { svgNumbers } from './svg';

/** The path data of a rectangle, clockwise from its top left, with rounded corners if asked. */
export function rectangle(x: number, y: number, width: number, height: number, radius = 0) {
  const across = (length: number) => `h${svgNumbers(length)}`;
  const down = (length: number) => `v${svgNumbers(length)}`;
  if (radius === 0) return `M${svgNumbers(x, y)}${across(width)}${down(height)}${across(-width)}Z`;

  const corner = (dx: number, dy: number) =>
    `a${svgNumbers(radius, radius, 0, 0, 1, dx * radius, dy * radius)}`;
  const straightWidth = width - 2 * radius;
  const straightHeight = height - 2 * radius;
  return [
    `M${svgNumbers(x + radius, y)}`,
    across(straightWidth) + corner(1, 1),
    down(straightHeight) + corner(-1, 1),
    across(-straightWidth) + corner(-1, -1),
    down(-straightHeight) + corner(1, -1),
    'Z',
  ].join('');
}

export class SvgPath {
  protected data = '';

  beginPath() {
    this.data = '';
  }

  closePath() {
    this.data += 'Z';
  }

  moveTo(x: number, y: number) {
    this.data += `M${svgNumbers(x, y)}`;
  }

  lineTo(x: number, y: number) {
    this.data += `${this.data ? 'L' : 'M'}${svgNumbers(x, y)}`;
  }

  bezierCurveTo(...points: number[]) {
    this.data += `C${svgNumbers(...points)}`;
  }

  /** Clockwise, and in two halves, since one SVG arc can't close a circle. */
  arc(x: number, y: number, radius: number, from: number, to: number) {
    const at = (angle: number) => [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
    const sweep = Math.min(to - from, FULL_TURN);
    this.data += `${this.data ? 'L' : 'M'}${svgNumbers(...at(from))}`;
    for (const angle of [from + sweep / 2, from + sweep]) {
      this.data += `A${svgNumbers(radius, radius, 0, 0, 1, ...at(angle))}`;
    }
  }

  rect(x: number, y: number, width: number, height: number) {
    this.data += rectangle(x, y, width, height);
  }

  roundRect(x: number, y: number, width: number, height: number, radius: number) {
    this.data += rectangle(x, y, width, height, radius);
  }
}
