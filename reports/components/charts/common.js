// The axes, colours, tooltips and layout that the chart builders share.
import { format } from 'echarts/core';
import { formatValue, getTickFormatter } from '../format.js';

export const getDistinctValues = (rows, column) => [...new Set(rows.map((row) => row[column]))];

/** Group `rows` by `column` into coloured series. Sentiment classes and standings have fixed colours. */
export function groupSeries(rows, column, theme) {
  const palette = theme.colorPalettes.default;
  const { negative, neutral, positive, 'base-content': textColor } = theme.colors;
  const classColors = { negative, neutral, positive, unrated: palette[2], 'all reviews': textColor };
  const standingColors = { below: negative, typical: neutral, above: positive };
  const fixedColors = new Map(Object.entries({ ...classColors, ...standingColors, total: textColor }));
  return getDistinctValues(rows, column).map((name, index) => ({
    name,
    seriesRows: rows.filter((row) => row[column] === name),
    color: fixedColors.get(name) ?? palette[index % palette.length]
  }));
}

export const buildAxis = (name, options) => ({ name, nameLocation: 'middle', nameGap: 28, ...options });

export function buildValueAxis(name, unit, options) {
  const axisLabel = { formatter: getTickFormatter(unit), hideOverlap: true, padding: [0, 2] };
  return buildAxis(name, { type: 'value', axisLabel, ...options });
}

/** Build a horizontal category axis. `labels` are rotated if they do not fit in `width`. */
export function buildCategoryXAxis(name, labels, width) {
  const isRotated = labels.some((label) => 7 * String(label).length > (width - 110) / labels.length);
  const axisLabel = { interval: labels.length > 10 ? 'auto' : 0, rotate: isRotated ? 35 : 0 };
  return buildAxis(name, { type: 'category', data: labels, nameGap: isRotated ? 50 : 28, axisLabel });
}

/** Build a vertical category axis. `labels` are truncated to at most 40% of `width`. */
export function buildCategoryYAxis(labels, width = 600) {
  const axisLabel = { interval: 0, width: Math.min(230, width * 0.4), overflow: 'truncate' };
  return { type: 'category', data: labels, inverse: true, axisLine: { show: false }, axisLabel };
}

/** Build a dashed reference line at `coordinate`, which is `{ xAxis }` or `{ yAxis }`. */
export function buildReferenceLine(coordinate, title, theme) {
  const color = theme.colors['base-content-muted'];
  const label = { position: 'start', formatter: () => title, color };
  return { symbol: 'none', silent: true, precision: 6, lineStyle: { color }, label, data: [coordinate] };
}

/** Format `value`, followed by its interval unless `low` is null. */
export const formatEstimate = (value, low, high, unit) =>
  formatValue(value, unit) + (low == null ? '' : ` (${formatValue(low, unit)} to ${formatValue(high, unit)})`);

/** ECharts renders a tooltip as HTML, and labels can contain user input, so every line is escaped. */
export const buildTooltip = (trigger, getLines) => ({
  trigger,
  confine: true,
  extraCssText: 'white-space: normal; overflow-wrap: anywhere; max-width: 320px',
  formatter: (params) =>
    getLines(params).filter((line) => line != null).map((line) => format.encodeHTML(String(line))).join('<br>')
});

/** Build the legend, and a grid with margins for the legend and the axis titles. */
export function buildLayout(series, { width = 600, yTitle, hideLegend }) {
  const names = series.length > 1 && !hideLegend ? series.map(({ name }) => name) : [];
  const legendWidth = names.reduce((sum, name) => sum + 34 + 6.6 * name.length, 0);
  const legendHeight = 24 * Math.ceil(legendWidth / (width - 40));
  return {
    legend: { show: names.length > 0, type: 'plain', data: names, left: 0, top: 0, icon: 'circle' },
    grid: { top: 12 + legendHeight, left: yTitle ? 34 : 14, right: 20, bottom: 28, containLabel: true }
  };
}
