import type { Typed } from '@flipnight/protocol/chat/state';
import {
  englishDataset,
  englishRecommendedTransformers,
  RegExpMatcher,
  resolveConfusablesTransformer,
  resolveLeetSpeakTransformer,
} from 'obscenity';
import { INNOCENT, RUDE_AS_SPELT, RUDE_ELSEWHERE } from './rude-words.ts';

/** The library finds rude words inside others too. These are never part of a name. */
const ANYWHERE = /^(fuck|nigger|cunt|bitch|whore)$/;
/** Found that way, though people are called them. */
const NAMES = /^(bich|dick|hooker|dyke|fuku\w+|fuki\w+|cummings?|cummins|kike)$/i;
/** What may lie round a rude word and still leave it one. */
const ROUND_IT =
  /^(x*|big|dumb|bull|jack|dip|ass)\|(x*|e?s|e?rs?|ing?|ed|[a-z]?y|e|holes?|heads?|face|bags?|wipe|[a-z]?ots?)$/i;

const UNSEEN = /\p{Default_Ignorable_Code_Point}/gu;
/** Digits stand for letters only beside letters. */
const FIGURE = /(^|[^\p{L}\d@$!])[\d.,]+(?![\p{L}\d@$])/gu;

const LOOK_ALIKES = [resolveConfusablesTransformer(), resolveLeetSpeakTransformer()];

/** Each word in plain small letters, as it is and with drawn-out letters cut back. */
function plainWords(text: string): string[] {
  const plain = [...text.toLowerCase().replace(/!+(?!\p{L})/gu, ' ')].map((letter) =>
    String.fromCodePoint(
      LOOK_ALIKES.reduce((code, { transform }) => transform(code) ?? code, letter.codePointAt(0) ?? 0),
    ),
  );
  return (
    plain
      .join('')
      .toLowerCase()
      .match(/[a-z]+/g) ?? []
  ).flatMap((word) => [word, word.replace(/(.)\1{2,}/g, '$1')]);
}

let matcher: RegExpMatcher | undefined;

/** In any of the five languages. A word counts where it stands by itself, so Anushka, Dickson and Shital pass. */
export function isRude(typed: string, as: Typed): boolean {
  matcher ??= new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });
  if (RUDE_AS_SPELT.test(typed.normalize('NFKC').replace(UNSEEN, ''))) return true;
  // What looks the same is judged the same, and letters that are spaced out are read as one word.
  const text = typed
    .normalize('NFKD')
    .replace(UNSEEN, '')
    .replace(/\p{M}/gu, '')
    .replaceAll('ß', 'ss')
    .replace(/\b(?:\w[ ._-]){2,}\w\b/g, (spaced) => spaced.replace(/[ ._-]/g, ''))
    .replace(INNOCENT, ' ')
    .replace(FIGURE, ' ');
  if (plainWords(text).some((word) => RUDE_ELSEWHERE.test(word))) return true;
  return matcher.getAllMatches(text).some((match) => {
    const before = /\p{L}*$/u.exec(text.slice(0, match.startIndex))?.[0] ?? '';
    const after = /^\p{L}*/u.exec(text.slice(match.endIndex + 1))?.[0] ?? '';
    const word = before + text.slice(match.startIndex, match.endIndex + 1) + after;
    if (NAMES.test(word) && (as === 'name' || /^\p{Lu}\p{Ll}/u.test(word))) return false;
    return (
      ANYWHERE.test(englishDataset.getPayloadWithPhraseMetadata(match).phraseMetadata?.originalWord ?? '') ||
      ROUND_IT.test(`${before}|${after}`)
    );
  });
}
