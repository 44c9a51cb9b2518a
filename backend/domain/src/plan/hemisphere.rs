//! Which time zones lie south of the equator, for a garden that has no latitude.
//! The names are from `zone.tab` in the IANA time zone database, which is in the public domain.

/// Every zone whose name starts like this is southern.
const SOUTHERN_PREFIXES: [&str; 3] = ["Australia/", "Antarctica/", "America/Argentina/"];

/// The first part of a zone's name, and the cities that may follow it in a southern zone.
struct Area {
    name: &'static str,
    southern_cities: &'static str,
}

const AREAS: [Area; 6] = [
    Area {
        name: "Africa",
        southern_cities: "Blantyre Brazzaville Bujumbura Dar_es_Salaam Gaborone Harare Johannesburg Kigali \
            Kinshasa Luanda Lubumbashi Lusaka Maputo Maseru Mbabane Nairobi Windhoek",
    },
    Area {
        name: "America",
        southern_cities: "Araguaina Asuncion Bahia Belem Buenos_Aires Campo_Grande Catamarca Cordoba Coyhaique \
            Cuiaba Eirunepe Fortaleza Guayaquil Jujuy La_Paz Lima Maceio Manaus Mendoza Montevideo \
            Noronha Porto_Velho Punta_Arenas Recife Rio_Branco Santarem Santiago Sao_Paulo",
    },
    Area { name: "Asia", southern_cities: "Dili Jakarta Jayapura Makassar Pontianak" },
    Area { name: "Atlantic", southern_cities: "South_Georgia St_Helena Stanley" },
    Area {
        name: "Indian",
        southern_cities: "Antananarivo Chagos Christmas Cocos Comoro Kerguelen Mahe Mauritius Mayotte Reunion",
    },
    Area {
        name: "Pacific",
        southern_cities: "Apia Auckland Bougainville Chatham Easter Efate Enderbury Fakaofo Fiji Funafuti \
            Galapagos Gambier Guadalcanal Kanton Marquesas Nauru Niue Norfolk Noumea Pago_Pago \
            Pitcairn Port_Moresby Rarotonga Tahiti Tongatapu Wallis",
    },
];

pub(super) fn is_southern_zone(zone: &str) -> bool {
    if SOUTHERN_PREFIXES.iter().any(|prefix| zone.starts_with(prefix)) {
        return true;
    }
    let Some((area_name, city)) = zone.split_once('/') else { return false };
    let Some(area) = AREAS.iter().find(|area| area.name == area_name) else { return false };
    area.southern_cities.split(' ').any(|southern| southern == city)
}
