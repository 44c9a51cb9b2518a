// The choices for filling a bed: which part of it, and in which pattern.

export const REGIONS = {
  all: 'All of it',
  north: 'North half',
  south: 'South half',
  east: 'East half',
  west: 'West half',
  nw: 'North-west',
  ne: 'North-east',
  sw: 'South-west',
  se: 'South-east',
};

export const LAYOUTS = { auto: 'Best fit', square: 'Square', hex: 'Staggered', rows: 'Rows' };

export type Region = keyof typeof REGIONS;
export type Layout = keyof typeof LAYOUTS;
