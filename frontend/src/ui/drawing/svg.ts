// Builds SVG elements and their attributes.

const SVG = 'http://www.w3.org/2000/svg';

export type Attributes = Record<string, string | number | undefined>;

/** XML can't hold these at all, not even escaped. */
const NOT_XML = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

/** Built as nodes and never from markup, so that a name can only ever be text. */
export function svgElement(name: string, attributes: Attributes = {}, text?: string): SVGElement {
  const node = document.createElementNS(SVG, name);
  for (const [key, value] of Object.entries(attributes)) {
    if (value !== undefined) node.setAttribute(key, String(value));
  }
  if (text) node.textContent = text.replace(NOT_XML, '');
  return node;
}

/** Numbers for an attribute, to a precision far finer than ink. */
export const svgNumbers = (...values: number[]) =>
  values.map((value) => Number(value.toPrecision(6))).join(' ');

/** Not every editor reads `#rrggbbaa`, so its alpha becomes an opacity. */
export function paintAttributes(
  property: 'fill' | 'stroke',
  colour: string,
  alpha: number,
): Attributes {
  const [, solid = colour, own = 'ff'] = /^(#\w{6})(\w\w)$/.exec(colour) ?? [];
  const opacity = (alpha * Number.parseInt(own, 16)) / 255;
  return {
    [property]: solid,
    [`${property}-opacity`]: opacity < 1 ? opacity.toFixed(2) : undefined,
  };
}
