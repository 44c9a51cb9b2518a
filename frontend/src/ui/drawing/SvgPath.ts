import { TURN } from './brush';
import { numbers } from './svg';

export function rectangle(x: number, y: number, width: number, height: number, radius = 0) {
  if (radius === 0)
    return `M${numbers(x, y)}h${numbers(width)}v${numbers(height)}h${numbers(-width)}Z`;
  const corner = (dx: number, dy: number) =>
    `a${numbers(radius, radius, 0, 0, 1, dx * radius, dy * radius)}`;
  const [across, down] = [width - 2 * radius, height - 2 * radius];
  return [
    `M${numbers(x + radius, y)}h${numbers(across)}${corner(1, 1)}v${numbers(down)}${corner(-1, 1)}`,
    `h${numbers(-across)}${corner(-1, -1)}v${numbers(-down)}${corner(1, -1)}Z`,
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
    this.data += `M${numbers(x, y)}`;
  }

  lineTo(x: number, y: number) {
    this.data += `${this.data ? 'L' : 'M'}${numbers(x, y)}`;
  }

  bezierCurveTo(...points: number[]) {
    this.data += `C${numbers(...points)}`;
  }

  /** Clockwise, and in two halves, since one SVG arc can't close a circle. */
  arc(x: number, y: number, radius: number, from: number, to: number) {
    const at = (angle: number) => [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
    const sweep = Math.min(to - from, TURN);
    this.data += `${this.data ? 'L' : 'M'}${numbers(...at(from))}`;
    for (const angle of [from + sweep / 2, from + sweep]) {
      this.data += `A${numbers(radius, radius, 0, 0, 1, ...at(angle))}`;
    }
  }

  rect(x: number, y: number, width: number, height: number) {
    this.data += rectangle(x, y, width, height);
  }

  roundRect(x: number, y: number, width: number, height: number, radius: number) {
    this.data += rectangle(x, y, width, height, radius);
  }
}
