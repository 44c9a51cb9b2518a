// Works out which hemisphere a garden is in, even when it has no latitude.
import type { Garden } from '../../api/types';

export type Hemisphere = 'northern' | 'southern';

const SOUTHERN_AREAS = ['Australia/', 'Antarctica/', 'America/Argentina/'];

/**
 * The other zones south of the equator, from `zone.tab` in the IANA time zone database (public
 * domain), with the older names that some browsers still give.
 */
const SOUTHERN_CITIES: Record<string, string> = {
  Africa: `Blantyre Brazzaville Bujumbura Dar_es_Salaam Gaborone Harare Johannesburg Kigali
    Kinshasa Luanda Lubumbashi Lusaka Maputo Maseru Mbabane Nairobi Windhoek`,
  America: `Araguaina Asuncion Bahia Belem Buenos_Aires Campo_Grande Catamarca Cordoba Coyhaique
    Cuiaba Eirunepe Fortaleza Guayaquil Jujuy La_Paz Lima Maceio Manaus Mendoza
    Montevideo Noronha Porto_Velho Punta_Arenas Recife Rio_Branco Santarem Santiago
    Sao_Paulo`,
  Asia: `Dili Jakarta Jayapura Makassar Pontianak`,
  Atlantic: `South_Georgia St_Helena Stanley`,
  Indian: `Antananarivo Chagos Christmas Cocos Comoro Kerguelen Mahe Mauritius Mayotte Reunion`,
  Pacific: `Apia Auckland Bougainville Chatham Easter Efate Enderbury Fakaofo Fiji Funafuti
    Galapagos Gambier Guadalcanal Kanton Marquesas Nauru Niue Norfolk Noumea Pago_Pago
    Pitcairn Port_Moresby Rarotonga Tahiti Tongatapu Wallis`,
};

/** By its latitude, or else its time zone. Null for a zone that is no place, such as UTC. */
export function hemisphereOf(garden: Pick<Garden, 'latitude' | 'timeZone'>): Hemisphere | null {
  const { latitude, timeZone } = garden;
  if (latitude !== null) return latitude < 0 ? 'southern' : 'northern';
  const [area = '', city] = timeZone.split('/');
  if (!city || area === 'Etc') return null;
  if (SOUTHERN_AREAS.some((start) => timeZone.startsWith(start))) return 'southern';
  const southernCities = SOUTHERN_CITIES[area]?.split(/\s+/) ?? [];
  return southernCities.includes(city) ? 'southern' : 'northern';
}
