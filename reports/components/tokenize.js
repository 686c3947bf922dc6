// The browser implementation of the tokeniser. Its rules are exported from the warehouse.

/** Split `text` into case-preserved tokens. `rules` is the rows of word_rules or clause_rules. */
export function splitTokens(text, rules) {
  const applyRule = (result, { pattern, replacement }) => result.replace(new RegExp(pattern, 'gu'), replacement);
  return rules.reduce(applyRule, ` ${text.normalize('NFC')} `).split(' ').filter(Boolean);
}

/** Split `text` into lowercase words. `wordRules` is the rows of word_rules. */
export const tokenize = (text, wordRules) => splitTokens(text, wordRules).map((word) => word.toLowerCase());
