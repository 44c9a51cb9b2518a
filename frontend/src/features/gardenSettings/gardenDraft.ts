// Turns a garden's settings into the fields of its form, and reads those fields back.
import { positionOf } from '../../api/position';
import type { Units } from '../../api/types';
import { FOOT } from '../../api/units';
import { formatAltitude, parseAltitude } from '../../model/measure/altitudes';
import { parseNumber } from '../../model/measure/numbers';
import { draftLocation, NOWHERE, readLocation } from './coordinates';
import { type GardenValues, inUnits, shownLength, typedLength } from './gardenForm';
import { hasMoved } from './places';
import { monthsInUnits, readMonths, shownMonths } from './temperatureDraft';

const FIRST_SIZES = {
  metric: { widthCm: 1000, heightCm: 800 },
  imperial: { widthCm: 30 * FOOT, heightCm: 24 * FOOT },
};

export const blankGarden = (units: Units, timeZone: string): GardenValues => ({
  name: '',
  units,
  ...FIRST_SIZES[units],
  timeZone,
  ...NOWHERE,
  altitudeM: null,
  lastFrost: null,
  firstFrost: null,
  temperatures: null,
  weather: false,
});

interface AltitudeDraft {
  text: string;
  metres: number | null;
}

export const typedAltitude = (text: string, units: Units): AltitudeDraft => ({
  text,
  metres: parseAltitude(text, units),
});

const shownAltitude = (metres: number | null, units: Units): AltitudeDraft => ({
  text: metres === null ? '' : formatAltitude(metres, units),
  metres,
});

export const fieldsFor = (garden: GardenValues) => ({
  name: garden.name,
  units: garden.units,
  /** Once the user has chosen units, a town no longer suggests any. */
  hasChosenUnits: false,
  width: shownLength(garden.widthCm, garden.units),
  height: shownLength(garden.heightCm, garden.units),
  timeZone: garden.timeZone,
  place: draftLocation(garden),
  /** Null until the user types one. */
  altitude: null as AltitudeDraft | null,
  lastFrost: garden.lastFrost,
  firstFrost: garden.firstFrost,
  months: garden.temperatures && shownMonths(garden.temperatures, garden.units),
  weather: garden.weather,
});

export type GardenFields = ReturnType<typeof fieldsFor>;

/** The fields that change with the units. A new garden whose size is untouched gets a round one. */
export function fieldsInUnits(fields: GardenFields, units: Units, isNew: boolean) {
  const { width, height, altitude, months } = fields;
  const first = FIRST_SIZES[fields.units];
  const isUntouched = isNew && width.cm === first.widthCm && height.cm === first.heightCm;
  const isAltitudeRead = altitude !== null && altitude.metres !== null;

  function side(draft: GardenFields['width'], roundCm: number) {
    if (isUntouched) return shownLength(roundCm, units);
    // Whoever types "20" and then chooses feet means 20 ft.
    const isBareNumber = parseNumber(draft.text) !== null;
    return isBareNumber ? typedLength(draft.text, units) : inUnits(draft, units);
  }

  return {
    units,
    width: side(width, FIRST_SIZES[units].widthCm),
    height: side(height, FIRST_SIZES[units].heightCm),
    altitude: isAltitudeRead ? shownAltitude(altitude.metres, units) : altitude,
    months: months && monthsInUnits(months, units),
  };
}

/** What the fields say, and what is wrong with them. `values` is null while anything is. */
export function readFields(fields: GardenFields, initial: GardenValues) {
  const { name, units, width, height, timeZone, lastFrost, firstFrost, weather } = fields;
  const { location, errors: locationErrors } = readLocation(fields.place, initial);
  const position = positionOf(location ?? initial);
  const isMoved = hasMoved(positionOf(initial), position);
  // The old altitude doesn't move with the garden.
  const followedAltitude = shownAltitude(isMoved ? null : initial.altitudeM, units);
  const altitude = (position && fields.altitude) ?? followedAltitude;
  const isAltitudeUnread = altitude.metres === null && altitude.text.trim() !== '';
  const { temperatures, fault: monthFault } = readMonths(fields.months, units);
  const hasFrostsOnOneDay = lastFrost !== null && lastFrost === firstFrost;

  let values: GardenValues | null = null;
  const hasFault = isAltitudeUnread || monthFault || hasFrostsOnOneDay;
  if (width.cm !== null && height.cm !== null && location && !hasFault) {
    const size = { widthCm: width.cm, heightCm: height.cm };
    const climate = { altitudeM: altitude.metres, lastFrost, firstFrost, temperatures };
    values = { name, units, ...size, timeZone, ...location, ...climate, weather };
  }
  return {
    values,
    hasPlace: position !== null,
    isMoved,
    altitudeText: altitude.text,
    isAltitudeUnread,
    locationErrors,
    monthFault,
    hasFrostsOnOneDay,
  };
}

export type GardenReading = ReturnType<typeof readFields>;
