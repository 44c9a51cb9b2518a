// A stand-in for a canvas context that writes SVG instead of pixels, so that printing and exports
// can use the plan's own painters.
import type { Brush } from './brush';
import { rectangle, SvgPath } from './SvgPath';
import { type Attributes, paintAttributes, svgElement, svgNumbers } from './svg';
import { textWidth } from './text';

/** A path made by `pathFromSvg`, which keeps its SVG data. */
type Path = { data: string };

const ANCHORS: Record<string, string> = { center: 'middle', right: 'end' };

/** Unique in the page, which may hold several drawings. */
let ids = 0;
export const newSvgId = () => `p${++ids}`;

/** It has only those methods of a canvas context that the plan's painters use. */
export class SvgBrush extends SvgPath {
  fillStyle = '#000000';
  strokeStyle = '#000000';
  globalAlpha = 1;
  lineWidth = 1;
  lineCap?: string;
  lineJoin?: string;
  font = '400 10px sans-serif';
  textAlign = 'left';
  textBaseline = 'alphabetic';
  readonly canvas: { width: number; height: number };
  private matrix = new DOMMatrix();
  private readonly saved: object[] = [];

  constructor(
    private parent: SVGElement,
    { width, height }: { width: number; height: number },
  ) {
    super();
    this.canvas = { width: width * devicePixelRatio, height: height * devicePixelRatio };
  }

  /** This brush, typed as the painters expect it. */
  get asCanvas() {
    return this as unknown as Brush;
  }

  save() {
    // As on a canvas, the current path is no part of the saved state.
    const { data: _path, ...state } = this as SvgBrush;
    this.saved.push(state);
  }

  restore() {
    Object.assign(this, this.saved.pop());
  }

  translate(x: number, y: number) {
    this.matrix = this.matrix.translate(x, y);
  }

  rotate(radians: number) {
    this.matrix = this.matrix.rotate((radians * 180) / Math.PI);
  }

  scale(x: number, y: number) {
    this.matrix = this.matrix.scale(x, y);
  }

  /** The painters divide by the screen's density, which must make no difference to a file. */
  getTransform() {
    return new DOMMatrix().scale(devicePixelRatio).multiply(this.matrix);
  }

  /** A texture is a bitmap, so the painters fall back on its flat colour. */
  createPattern() {
    return null;
  }

  /** Adds an element in the current frame. */
  add(name: string, attributes: Attributes, text?: string, parent = this.parent) {
    const { a, b, c, d, e, f, isIdentity } = this.matrix;
    const transform = isIdentity ? undefined : `matrix(${svgNumbers(a, b, c, d, e, f)})`;
    return parent.appendChild(svgElement(name, { ...attributes, transform }, text));
  }

  /** What is painted from now until `restore` goes in a group. */
  group(attributes: Attributes = {}, title?: string) {
    this.parent = this.parent.appendChild(svgElement('g', attributes));
    if (title) this.parent.append(svgElement('title', {}, title));
  }

  clip(path?: Path) {
    const id = newSvgId();
    const clip = this.parent.appendChild(svgElement('clipPath', { id }));
    this.add('path', { d: path?.data ?? this.data }, undefined, clip);
    this.group({ 'clip-path': `url(#${id})` });
  }

  fill(path?: Path) {
    const fill = paintAttributes('fill', this.fillStyle, this.globalAlpha);
    this.add('path', { d: path?.data ?? this.data, ...fill });
  }

  stroke(path?: Path) {
    this.add('path', {
      d: path?.data ?? this.data,
      fill: 'none',
      ...paintAttributes('stroke', this.strokeStyle, this.globalAlpha),
      'stroke-width': svgNumbers(this.lineWidth),
      'stroke-linecap': this.lineCap,
      'stroke-linejoin': this.lineJoin,
    });
  }

  fillRect(x: number, y: number, width: number, height: number) {
    this.fill({ data: rectangle(x, y, width, height) });
  }

  strokeRect(x: number, y: number, width: number, height: number) {
    this.stroke({ data: rectangle(x, y, width, height) });
  }

  measureText(text: string) {
    return { width: textWidth(text, this.font) };
  }

  fillText(text: string, x: number, y: number) {
    const [, weight, size = '10', family] = /^(\d+) ([\d.]+)px (.+)$/.exec(this.font) ?? [];
    // Editors disagree about `dominant-baseline`.
    const drop = this.textBaseline === 'middle' ? Number(size) * 0.33 : 0;
    const attributes = {
      x: svgNumbers(x),
      y: svgNumbers(y + drop),
      'font-family': family,
      'font-size': size,
      'font-weight': weight,
      'text-anchor': ANCHORS[this.textAlign],
      ...paintAttributes('fill', this.fillStyle, this.globalAlpha),
    };
    this.add('text', attributes, text);
  }
}
