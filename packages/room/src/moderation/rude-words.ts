// The filter's words beyond English, model-written. Each is matched as a whole word, with its accents taken off.

const GERMAN =
  'schei(ss|s)\\w*|arsch(loch|locher|gesicht)?|fick(en|er|e|t|st)?|gefickt|fotzen?|wichser\\w*|huren?(sohne?)?|schlampen?|schwuchteln?|mis(s|t)geburt|neger|kanaken?|spast(i|is|en)?';
const SPANISH =
  'mierdas?|put[ao]s?|hij[ao](de)?puta|joder|jodete|jodid[ao]s?|gilipollas|cabron(a|es|as)?|pendej[ao]s?|maricon(es)?|follar|cojones|chinga(r|da|do|te)?|vergas?|culer[ao]s?|sudacas?';
const FRENCH =
  'merdes?|merdique|putains?|putes?|salopes?|salauds?|connards?|connasses?|encul(e|er|ee|es)|nique(r|z)?|couilles?|batards?|branleurs?|tapettes?|bougnoules?|fdp|ntm';
const PORTUGUESE =
  'merdas?|caralhos?|porra|foda(se)?|foder|fodid[ao]s?|bucetas?|boceta|viad(o|os|inho)|cuzao|arrombad[ao]s?|piroca|paneleiros?|filh[ao]daputa';

export const RUDE_ELSEWHERE = new RegExp(`^(${[GERMAN, SPANISH, FRENCH, PORTUGUESE].join('|')})$`);

/** Rude only with the accent that sets them apart from an innocent word. */
export const RUDE_AS_SPELT = /(^|\P{L})(coño|pédés?)(?!\p{L})/iu;

/** Rude in English, and ordinary in one of the other four, by itself or among these words. */
export const INNOCENT = new RegExp(
  [
    /\b(le|en|du|de|un|mon|ton|son|ce|petit|gros|sans|les|des|quel|leger) retards?\b|\bretard(e|er|ee|es|ez|ent)\b/,
    /\b(ist|bin|bist|sind|zu|sehr|ganz|nicht|und) dick\b|\bdick(e[mnrs]?)\b|\b(ein|das|kein|mein|dein) ass\b/,
    /\bnegr[oa]s?\b|\bp['’]tite?s?\b|\b(la|une|ma|sa|ta) douche\b|\bfagott?e?s?\b/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gi',
);
