import { buildCategoryYAxis, buildLayout, buildReferenceLine, buildTooltip, buildValueAxis } from './common.js';
import { formatEstimate, getDistinctValues, groupSeries } from './common.js';

/** Plot `value` with an error bar from `low` to `high` for each `label`, and a line at the column `reference`. */
export function buildIntervalPlot(rows, props) {
  const { label, value, low, high, reference, referenceTitle, xTitle, unit = 'number', theme, width } = props;
  const series = groupSeries(rows, props.series, theme);
  const labels = getDistinctValues(rows, label);
  const layout = buildLayout(series, props);
  const referenceValue = rows[0][reference];
  if (reference) layout.grid.top += 12;

  function renderErrorBar(api, color) {
    const [[x1, y], [x2]] = [1, 2].map((dimension) => api.coord([api.value(dimension), api.value(0)]));
    return { type: 'line', shape: { x1, y1: y, x2, y2: y }, style: { stroke: color, lineWidth: 2, opacity: 0.6 } };
  }

  return {
    ...layout,
    height: layout.grid.top + 56 + 24 * labels.length,
    xAxis: buildValueAxis(xTitle, unit, { scale: true, splitNumber: 4 }),
    yAxis: buildCategoryYAxis(labels, width),
    tooltip: buildTooltip('item', ({ data: { row } }) => [row[label], formatEstimate(row[value], row[low], row[high], unit)]),
    series: [
      ...series.flatMap(({ name, seriesRows, color }) => [
        {
          type: 'scatter',
          name,
          itemStyle: { color, opacity: 1 },
          symbolSize: 9,
          data: seriesRows.map((row) => ({ value: [row[value], labels.indexOf(row[label])], row }))
        },
        {
          type: 'custom',
          name,
          color,
          silent: true,
          encode: { y: 0, x: [1, 2] },
          data: seriesRows.filter((row) => row[low] != null).map((row) => [labels.indexOf(row[label]), row[low], row[high]]),
          renderItem: (_, api) => renderErrorBar(api, color)
        }
      ]),
      // The axis extent ignores a markLine, so the reference line gets an invisible data point.
      referenceValue != null && {
        type: 'scatter',
        silent: true,
        symbolSize: 0,
        data: [[referenceValue, 0]],
        markLine: buildReferenceLine({ xAxis: referenceValue }, referenceTitle, theme)
      }
    ].filter(Boolean)
  };
}
