const createFormatter = (options) => new Intl.NumberFormat('en', options).format;
const TWO_DECIMALS = { minimumFractionDigits: 2, maximumFractionDigits: 2 };

const UNIT_FORMATS = {
  number: createFormatter({ maximumFractionDigits: 3 }),
  count: createFormatter({ maximumFractionDigits: 0 }),
  stars: createFormatter(TWO_DECIMALS),
  twoDecimals: createFormatter(TWO_DECIMALS),
  oneDecimal: createFormatter({ minimumFractionDigits: 1, maximumFractionDigits: 1 }),
  percentagePoints: createFormatter({ ...TWO_DECIMALS, signDisplay: 'exceptZero' }),
  percent: createFormatter({ style: 'percent', minimumFractionDigits: 1 }),
  // Significant digits prevent a small value from rounding to 0%.
  precisePercent: createFormatter({ style: 'percent', maximumSignificantDigits: 3 })
};

/** Format `value` for a label, tooltip or table cell. `unit` is a key of UNIT_FORMATS. */
export const formatValue = (value, unit) => UNIT_FORMATS[unit](value);
export const formatCount = UNIT_FORMATS.count;

/** Return the formatter of axis ticks for `unit`. */
export const getTickFormatter = (unit) =>
  createFormatter(unit === 'percent' ? { style: 'percent', maximumFractionDigits: 2 } : { notation: 'compact', maximumSignificantDigits: 3 });
