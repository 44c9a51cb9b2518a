import { FULL_TURN } from './brush';
import { svgNumbers } from './svg';

export function rectangle(x: number, y: number, width: number, height: number, radius = 0) {
  if (radius === 0)
    return `M${svgNumbers(x, y)}h${svgNumbers(width)}v${svgNumbers(height)}h${svgNumbers(-width)}Z`;
  const corner = (dx: number, dy: number) =>
    `a${svgNumbers(radius, radius, 0, 0, 1, dx * radius, dy * radius)}`;
  const [across, down] = [width - 2 * radius, height - 2 * radius];
  return [
    `M${svgNumbers(x + radius, y)}h${svgNumbers(across)}${corner(1, 1)}v${svgNumbers(down)}${corner(-1, 1)}`,
    `h${svgNumbers(-across)}${corner(-1, -1)}v${svgNumbers(-down)}${corner(1, -1)}Z`,
  ].join('');
}

/** The path-building half of a canvas context, kept as SVG path data. */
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
