// The browser implementation of the scorer rules_tuned. A test asserts that it equals macros/scoring.
import { splitTokens } from './tokenize.js';

const CONTEXT_WORD_COUNT = 3;

/** Create a function that scores a text, from the rows of clause_rules and tuned_terms and the row of tuned_rules. */
export function createScorer(clauseRules, terms, rules) {
  const termsByFirstWord = new Map();
  for (const term of terms) {
    const words = `${term.cue ?? ''} ${term.term}`.trim().split(' ');
    termsByFirstWord.set(words[0], [...(termsByFirstWord.get(words[0]) ?? []), { ...term, words }]);
  }

  return (text) =>
    `${splitTokens(text, clauseRules).join(' ')} `
      .split(/[.,] /)
      .flatMap((clause) => scoreMatches(clause.trim().split(' '), termsByFirstWord, rules))
      .reduce((total, value) => total + value, 0);
}

function scoreMatches(tokens, termsByFirstWord, rules) {
  const words = tokens.map((token) => token.toLowerCase());
  const matches = resolveOverlaps(findMatches(words, termsByFirstWord));

  return matches.map(({ startIndex, anchorIndex, value }) => {
    const getDistance = (wordList) => findPrecedingDistance(words, startIndex, wordList, rules);
    const negatorDistance = getDistance(rules.negators);
    const contrastDistance = getDistance(rules.contrasts);
    const modifier = matches.findLast(
      ({ effect, endIndex, reach }) => effect && endIndex < startIndex && startIndex - endIndex <= reach
    );
    const isAfterModifier = (distance) => distance > 0 && distance < startIndex - modifier.endIndex;

    let isNegated = negatorDistance > 0 && negatorDistance <= rules.negation_reach;
    if (modifier && !isAfterModifier(contrastDistance)) {
      isNegated = modifier.effect === 'doubts' ? value > 0 : (modifier.effect === 'denies') !== isAfterModifier(negatorDistance);
    }
    const isUppercase = /\p{Ll}.*\p{Ll}/u.test(words[anchorIndex]) && tokens[anchorIndex] === words[anchorIndex].toUpperCase();
    const weightedValue =
      value *
      (isNegated ? -rules.negation_weight : 1) *
      (getDistance(rules.confirmers) === 1 ? rules.confirmation_weight : 1) *
      (isUppercase ? rules.capitals_weight : 1) *
      (contrastDistance > 0 ? rules.contrast_weight : 1);
    return weightedValue < 0 ? weightedValue * rules.negative_weight : weightedValue;
  });
}

function findMatches(words, termsByFirstWord) {
  return words.flatMap((word, index) =>
    (termsByFirstWord.get(word) ?? [])
      .filter((term) => term.words.every((termWord, offset) => termWord === words[index + offset]))
      .map((term) => ({
        ...term,
        startIndex: index + (term.cue ? 1 : 0),
        endIndex: index + term.words.length - 1,
        anchorIndex: index + term.anchor_position - 1
      }))
  );
}

/** Of overlapping phrases, keep the longest, then the leftmost. Drop single words inside a kept phrase. */
function resolveOverlaps(matches) {
  const countWords = ({ startIndex, endIndex }) => endIndex - startIndex + 1;
  const hasPrecedence = (other, match) =>
    other.startIndex <= match.endIndex &&
    match.startIndex <= other.endIndex &&
    (countWords(other) - countWords(match) || match.startIndex - other.startIndex) > 0;

  const phrases = matches.filter((match) => countWords(match) > 1);
  const keptPhrases = phrases.filter((phrase) => !phrases.some((other) => hasPrecedence(other, phrase)));
  return matches.filter((match) =>
    countWords(match) > 1 ? keptPhrases.includes(match) : !keptPhrases.some((phrase) => hasPrecedence(phrase, match))
  );
}

/** Return the distance from `index` to the nearest preceding word in `wordList`, or 0 if there is none. */
function findPrecedingDistance(words, index, wordList, rules) {
  for (let distance = 1; distance <= Math.min(CONTEXT_WORD_COUNT, index); distance++) {
    const isInList = (list) => list.split(' ').includes(words[index - distance]);
    if (isInList(wordList)) return distance;
    if (isInList(rules.contrasts) || isInList(rules.barriers)) break;
  }
  return 0;
}
