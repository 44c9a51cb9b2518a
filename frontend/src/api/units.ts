// The imperial units, in the centimetres and grams that the API carries.

export const INCH = 2.54;
export const FOOT = 30.48;
export const OUNCE = 28.349523125;
export const POUND = 16 * OUNCE;
